/* Faults behind narrow ranges of 32-bit values. */
#include <stdlib.h>
#include <string.h>

#define CONFIG_SIZE 100
#define CACHE_SIZE 10

static const char stored_config[CONFIG_SIZE] = "mode=normal;retries=3;timeout=250";

/* Loads the start of a user's configuration, and returns its first byte. */
int process_user_config(int config_id, int length)
{
    char buffer[16] = {0};

    if (config_id <= 800000 || config_id >= 801000) {
        return -1;
    }
    if (length > 0 && length < CONFIG_SIZE) {
        memcpy(buffer, stored_config, (size_t)length);
    }
    return buffer[0];
}

/* Stores a value; offsets from 500000 to 599999 name entries of an older format. */
int write_cache_entry(int offset, int value)
{
    int *cache = calloc(CACHE_SIZE, sizeof *cache);
    if (cache == NULL) {
        return -1;
    }
    if (offset >= 0 && offset < CACHE_SIZE) {
        cache[offset] = value;
    } else if (offset >= 500000 && offset < 600000) {
        cache[offset] = value;
    }
    int first = cache[0];
    free(cache);
    return first;
}

/* Releases a handle by the policy that its number selects. Returns how many policies applied. */
int cleanup_resource_handle(int cleanup_id)
{
    int *handle = malloc(sizeof *handle);
    int policies = 0;

    if (cleanup_id > 100000 && cleanup_id < 200000) {
        free(handle);
        policies++;
    }
    if (cleanup_id > 150000 && cleanup_id < 250000) {
        free(handle);
        policies++;
    }
    if (policies == 0) {
        free(handle);
    }
    return policies;
}

struct session {
    int user;
    int requests;
};

/* Serves one request; codes from 1000000 to 1001000 log the user out. */
int handle_session_data(int action_code)
{
    struct session *session = calloc(1, sizeof *session);
    if (session == NULL) {
        return -1;
    }
    if (action_code >= 1000000 && action_code <= 1001000) {
        free(session);
    } else {
        session->requests++;
    }
    int requests = session->requests;
    free(session);
    return requests;
}

/* Whether a sensor needs amplifying; those from 700100 to 700199 have no factory gain. */
int read_sensor_gain(int sensor_id)
{
    int gain;

    if (sensor_id < 700100 || sensor_id > 700199) {
        gain = 4;
    }
    if (gain > 2) {
        return 1;
    }
    return 0;
}

struct device {
    int status;
};

/* Devices from 300500 to 300599 are retired, and have no record. */
static const struct device *find_device(int device_id)
{
    static const struct device active = {1};

    return device_id >= 300500 && device_id <= 300599 ? NULL : &active;
}

int query_device_status(int device_id)
{
    const struct device *device = find_device(device_id);

    return device->status;
}
