module github.com/boardwalk/boardwalk/bench

go 1.24.0

require github.com/boardwalk/boardwalk v0.0.0

require (
	codeberg.org/anaseto/gruid v0.28.0
	github.com/klauspost/compress v1.19.1
)

require (
	github.com/rivo/uniseg v0.4.7 // indirect
	golang.org/x/image v0.36.0 // indirect
	golang.org/x/sys v0.41.0 // indirect
	golang.org/x/term v0.40.0 // indirect
	golang.org/x/text v0.34.0 // indirect
)

replace github.com/boardwalk/boardwalk => ..
