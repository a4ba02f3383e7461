.PHONY: juliet

juliet: build
	@test -n "$(JULIET)" || { echo "Name your copy of the Juliet suite: make juliet JULIET=DIR" >&2; exit 2; }
	benchmarks/juliet/run "$(JULIET)"
