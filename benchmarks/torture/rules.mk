.PHONY: torture

# GCC's execution tests under `cordon run`: make torture [SAMPLE=400] [SEED=1]
torture: build
	@scripts/install-packages gcc-12-source xz-utils
	benchmarks/torture/run $(or $(SAMPLE),400) $(or $(SEED),1)
