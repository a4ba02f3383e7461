.PHONY: bench-startup

bench-startup: build
	@scripts/install-packages time
	benchmarks/startup/run
