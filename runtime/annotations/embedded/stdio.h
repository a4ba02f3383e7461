/* The macros of newlib and picolibc look into a FILE, which has another layout in the models. */
#include_next <stdio.h>

#if defined __NEWLIB__ || defined __PICOLIBC__
#undef feof
#undef ferror
#undef clearerr
#undef fileno
#undef getc
#undef putc
#undef getchar
#undef putchar
#endif
