// expect: native
// boards: powerpc
// models: LP64 ILP32
// What a run writes to a file, it reads back.
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static void show(FILE *file)
{
    rewind(file);
    for (int c; (c = fgetc(file)) != EOF;) {
        putchar(c == 0 ? '_' : c);
    }
    printf("|%ld %d\n", ftell(file), feof(file));
}

static void unnamed(void)
{
    FILE *file = tmpfile();
    fprintf(file, "%d %s\n", 42, "lines");
    fwrite("second", 2, 3, file);
    show(file);
    fseek(file, -3, SEEK_END);
    fputs("OND", file);
    fseek(file, 2, SEEK_CUR);
    fputc('!', file);
    show(file);

    int number;
    char line[16];
    fpos_t position;
    rewind(file);
    printf("%d ", fscanf(file, "%d", &number));
    printf("%d %ld\n", number, ftell(file));
    fgetpos(file, &position);
    fputs(fgets(line, sizeof line, file), stdout);
    fsetpos(file, &position);
    printf("%zu ", fread(line, 5, 3, file));
    printf("%d %d\n", feof(file), fseek(file, -1, SEEK_SET));
    fclose(file);
}

static void named(const char *path)
{
    FILE *file = fopen(path, "w");
    fputs("one\n", file);
    printf("%d ", fgetc(file));
    printf("%d\n", ferror(file));
    fclose(file);
    file = fopen(path, "a");
    printf("%ld\n", ftell(file));
    fputs("two\n", file);
    file = freopen(path, "r", file);
    show(file);
    printf("%d %d\n", fputc('x', file), fopen(path, "wx") == NULL);
    fclose(file);

    char bytes[8];
    struct stat status;
    int descriptor = open(path, O_RDWR);
    lseek(descriptor, 6, SEEK_SET);
    printf("%zd ", write(descriptor, "ice\n", 4));
    fstat(descriptor, &status);
    lseek(descriptor, 4, SEEK_SET);
    printf("%zd ", read(descriptor, bytes, sizeof bytes));
    printf("%ld %.6s", (long)status.st_size, bytes);
    close(descriptor);
    printf("%d %d ", close(descriptor), remove(path));
    printf("%d ", fopen(path, "r") == NULL);
    puts(strerror(errno));
}

int main(void)
{
    unnamed();
    char path[64];
    sprintf(path, "/tmp/cordon-files-%d", (int)getpid());
    named(path);
    char text[] = "in memory";
    FILE *memory = fmemopen(text, 6, "r");
    show(memory);
    fclose(memory);
    return 0;
}
