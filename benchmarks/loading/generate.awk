# Writes a C project of about `lines` lines, with its compile_commands.json, into `folder`.
# Each file has 500 lines, and main calls one function of each.

function write_function(file, unit, n,    name) {
    name = "unit" unit "_step" n
    print "int " name "(struct record *record, const char *text, int count)" > file
    print "{" > file
    print "    char copy[" 16 + n "];" > file
    print "    int total = " unit + n ";" > file
    print "    strncpy(copy, text, sizeof copy - 1);" > file
    print "    copy[sizeof copy - 1] = 0;" > file
    print "    for (int i = 0; i < count && copy[i]; i++) {" > file
    print "        switch (copy[i] % 3) {" > file
    print "        case 0: total += record->values[i % 8] * " n + 2 "; break;" > file
    print "        case 1: record->values[i % 8] = total >> " n % 7 "; break;" > file
    print "        default: total ^= copy[i];" > file
    print "        }" > file
    print "    }" > file
    print "    if (count > " n + 100 ") {" > file
    print "        struct record *next = calloc(1, sizeof *next);" > file
    print "        total += unit" unit "_step" (n + 1) % FUNCTIONS "(next, copy, count / 2);" > file
    print "        free(next);" > file
    print "    }" > file
    print "    return total + record->key;" > file
    print "}" > file
}

function list(name, separator) {
    printf "{\"directory\": \"%s\", \"file\": \"%s\", \"command\": \"gcc -Iinclude -c %s\"}%s\n",
        folder, name, name, separator > database
}

BEGIN {
    FUNCTIONS = 24
    units = lines / 500
    database = folder "/compile_commands.json"
    main = folder "/main.c"
    print "struct record { int key; int values[8]; };" > (folder "/include/record.h")
    print "#include \"record.h\"\nint main(void)\n{\n    struct record record = {0};" > main
    print "[" > database
    for (unit = 0; unit < units; unit++) {
        file = folder "/unit" unit ".c"
        print "#include <stdlib.h>\n#include <string.h>\n#include \"record.h\"" > file
        print "int unit" unit "_step0(struct record *, const char *, int);" > file
        for (n = 0; n < 16; n++) {
            print "int unit" unit "_table" n "[] = {" n ", " unit ", 3, 4};" > file
        }
        for (n = 0; n < FUNCTIONS; n++) {
            write_function(file, unit, FUNCTIONS - 1 - n)
        }
        close(file)
        print "    int unit" unit "_step0(struct record *, const char *, int);" > main
        print "    unit" unit "_step0(&record, \"text\", 4);" > main
        list("unit" unit ".c", ",")
    }
    print "    return 0;\n}" > main
    list("main.c", "\n]")
}
