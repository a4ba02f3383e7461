.PHONY: planted

# A long run of the test with planted faults: make planted [SEEDS=400] [FIRST_SEED=0]
planted: packages
	$(MAVEN) test -Dquick "-Dcordon.target=$(CURDIR)/build/programs" -Dtest=PlantedFaultsTest \
		-Dcordon.seeds=$(or $(SEEDS),400) -Dcordon.firstSeed=$(or $(FIRST_SEED),0)
