struct gauge;
struct gauge *gauge_new(void);
void gauge_set_sink(struct gauge *gauge, void (*sink)(int));
void gauge_report(struct gauge *gauge, int level);
int gauge_sum(const unsigned short *readings);
void gauge_free(struct gauge *gauge);
