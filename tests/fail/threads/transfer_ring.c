// expect: false(no-crash)
// property: strict
// Three transfers each lock their source first, and deadlock in a ring that no two of them form.
#include <assert.h>
#include <pthread.h>

enum { ACCOUNTS = 3 };

struct account { pthread_mutex_t lock; int balance; };
struct order { int from, to, amount; };

static struct account accounts[ACCOUNTS];

static void *transfer(void *argument)
{
    const struct order *order = argument;
    int first = order->from, second = order->to;
    pthread_mutex_lock(&accounts[first].lock);
    pthread_mutex_lock(&accounts[second].lock); // fault
    if (accounts[order->from].balance >= order->amount) {
        accounts[order->from].balance -= order->amount;
        accounts[order->to].balance += order->amount;
    }
    pthread_mutex_unlock(&accounts[second].lock);
    pthread_mutex_unlock(&accounts[first].lock);
    return NULL;
}

int main(void)
{
    struct order orders[ACCOUNTS] = { { 0, 1, 30 }, { 1, 2, 120 }, { 2, 0, 5 } };
    pthread_t clerks[ACCOUNTS];
    for (int i = 0; i < ACCOUNTS; i++) {
        pthread_mutex_init(&accounts[i].lock, NULL);
        accounts[i].balance = 100;
    }
    for (int i = 0; i < ACCOUNTS; i++)
        pthread_create(&clerks[i], NULL, transfer, &orders[i]);
    for (int i = 0; i < ACCOUNTS; i++)
        pthread_join(clerks[i], NULL);
    assert(accounts[0].balance + accounts[1].balance + accounts[2].balance == 300);
    return 0;
}
