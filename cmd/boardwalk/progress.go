package main

import (
	"fmt"
	"io"
	"sync"
	"time"
)

const progressInterval = 250 * time.Millisecond

// A progress keeps a line on a terminal about work that outlasts its interval.
// A nil one shows nothing.
type progress struct {
	out      io.Writer
	interval time.Duration

	mu    sync.Mutex
	timer *time.Timer // nil while stopped
	began time.Time
	stage string
	done  float64 // 0 if unknown
	shown int     // the length of the line
}

// begin names the work that starts now.
func (p *progress) begin(stage string) {
	if p == nil {
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.stage, p.done = stage, 0
	if p.timer == nil {
		p.began, p.timer = time.Now(), time.AfterFunc(p.interval, p.tick)
	}
}

// advance says how much of the stage is done, from 0 to 1.
func (p *progress) advance(done float64) {
	if p == nil {
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.done = done
}

func (p *progress) tick() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.timer == nil {
		return
	}
	line := fmt.Sprintf("%s... %.1f s", p.stage, time.Since(p.began).Seconds())
	if p.done > 0 {
		line += fmt.Sprintf(", %.0f%%", 100*p.done)
	}
	p.shown = max(p.shown, len(line))
	fmt.Fprintf(p.out, "\r%-*s", p.shown, line)
	p.timer.Reset(p.interval)
}

// stop rubs the line out, to make way for the answer.
func (p *progress) stop() {
	if p == nil {
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.timer != nil {
		p.timer.Stop()
	}
	if p.shown > 0 {
		fmt.Fprintf(p.out, "\r%*s\r", p.shown, "")
	}
	p.timer, p.shown = nil, 0
}
