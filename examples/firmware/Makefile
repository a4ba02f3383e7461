meter.o: meter.c
	arm-none-eabi-gcc -mcpu=cortex-m4 -mthumb -Os -c meter.c
