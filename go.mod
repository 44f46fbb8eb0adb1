module github.com/boardwalk/boardwalk

go 1.24

require (
	github.com/alecthomas/kong v1.17.0 // indirect
	pgregory.net/rapid v1.3.0 // indirect
)
