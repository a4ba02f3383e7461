struct span { const char *start; long length, capacity; };

int character_at(const char *text, long index) { return text[index]; }
_Bool is_even(int n) { return n % 2 == 0; }
double weight(void) { return 1.0; }
long length_of(struct span span) { return span.length; }
struct span empty_span(void) { return (struct span){"", 0, 0}; }
