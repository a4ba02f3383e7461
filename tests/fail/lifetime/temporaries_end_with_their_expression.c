// expect: false(valid-deref)
// kind: use-after-scope use-after-scope use-after-scope use-after-scope
// An array in a struct that is no lvalue lives to the end of the full expression.
extern int __VERIFIER_nondet_int(void);

struct label { char text[8]; };

static struct label label_of(char letter) { return (struct label){{letter}}; }

int main(void)
{
    const char *text;
    switch (__VERIFIER_nondet_int()) {
    case 0:
        text = &label_of('a').text[1];
        return *text; // fault
    case 1:
        if ((text = label_of('a').text))
            return *text; // fault
        break;
    case 2:
        for (text = label_of('a').text;;)
            return *text; // fault
    case 3:
        text = (__VERIFIER_nondet_int() ? label_of('a') : label_of('b')).text;
        return *text; // fault
    }
    return 0;
}
