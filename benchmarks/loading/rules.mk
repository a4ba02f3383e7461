.PHONY: bench-loading

bench-loading: build
	@scripts/install-packages time
	benchmarks/loading/run
