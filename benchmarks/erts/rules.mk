.PHONY: study

# The faulty suite must give Cordon's exit code 1, and its repaired twins 0.
study: build
	@scripts/install-packages clang-19 libclang-rt-19-dev valgrind afl++
	./cordon compare benchmarks/erts/faulty --all-entries --trials 5 --trial-time 2 \
		--out cordon-out/study/faulty; test $$? -eq 1
	./cordon compare benchmarks/erts/fixed --all-entries --out cordon-out/study/fixed
