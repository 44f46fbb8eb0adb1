package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"time"

	"github.com/boardwalk/boardwalk/internal/play"
)

// playground photographs the page as it opens.
func playground(file string) error {
	ctx, stop := context.WithTimeout(context.Background(), time.Minute)
	defer stop()
	shot := make(chan error, 1)
	if err := play.Serve(ctx, 0, play.Setup{}, func(url string) {
		go func() {
			shot <- screenshot(ctx, url, file)
			stop()
		}()
	}); err != nil {
		return err
	}
	return <-shot
}

func screenshot(ctx context.Context, url, file string) (err error) {
	profile, err := os.MkdirTemp("", "chromium")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(profile)) }()
	chromium := exec.CommandContext(ctx, "chromium", "--headless", "--disable-gpu", "--disable-quic", "--no-first-run",
		"--disable-background-networking", "--disable-component-update", "--disable-sync", "--user-data-dir="+profile,
		"--window-size=1400,860", "--virtual-time-budget=5000", "--screenshot="+file, url)
	if os.Geteuid() == 0 {
		chromium.Args = append(chromium.Args, "--no-sandbox") // or it refuses to start
	}
	if output, err := chromium.CombinedOutput(); err != nil {
		return fmt.Errorf("%w\n%s", err, output)
	}
	return nil
}
