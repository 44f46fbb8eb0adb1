module github.com/boardwalk/boardwalk/bench

go 1.24

require github.com/boardwalk/boardwalk v0.0.0

require codeberg.org/anaseto/gruid v0.28.0

replace github.com/boardwalk/boardwalk => ..
