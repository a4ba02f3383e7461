libtlv.a: tlv.o
	$(AR) rcs $@ $^

tlv.o: tlv.c tlv.h
