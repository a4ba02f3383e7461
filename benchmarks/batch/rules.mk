.PHONY: bench-batch

bench-batch: build
	benchmarks/batch/run
