// expect: false(unreach-call)
// property: unreach-call
// kind: error-call
// One input reaches the error function of the property file.
int __VERIFIER_nondet_int(void);
void reach_error(void) {}

int main(void)
{
    if (__VERIFIER_nondet_int() == 4711)
        reach_error(); // fault
}
