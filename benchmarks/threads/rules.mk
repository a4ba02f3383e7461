.PHONY: bench-threads

THREAD_FAULTS := channel_permits.c frame_refcount.c mailbox_wakeup.c status_bits.c transfer_ring.c \
	thread_outlives_its_argument.c spool_barrier.adb ticket_desk.adb

bench-threads: build
	benchmarks/threads/run $(addprefix tests/fail/threads/,$(THREAD_FAULTS))
