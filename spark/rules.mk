.PHONY: spark

SCRIPTS += spark/build spark/drive

spark: packages
	@spark/build

test format: MAVEN += -Pspark
