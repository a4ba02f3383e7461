// The input is a picture, which is scaled, written as PNG and JPEG, and read again. Needs libstb-dev.
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_RESIZE_IMPLEMENTATION
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STBI_NO_SIMD
#define STBI_NO_STDIO
#define STBI_NO_THREAD_LOCALS
#define STBI_WRITE_NO_STDIO
#include <stb/stb_image.h>
#include <stb/stb_image_resize.h>
#include <stb/stb_image_write.h>

enum { SOURCE_SIDE = 8, SIDE = 12, CHANNELS = 3 };

struct file {
    unsigned char bytes[4096];
    int size;
};

static void append(void *context, void *bytes, int size)
{
    struct file *file = context;
    if (size <= (int)sizeof file->bytes - file->size) {
        memcpy(file->bytes + file->size, bytes, (size_t)size);
        file->size += size;
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    unsigned char source[SOURCE_SIDE * SOURCE_SIDE * CHANNELS] = {0}, scaled[SIDE * SIDE * CHANNELS];
    memcpy(source, data, size < sizeof source ? size : sizeof source);
    stbir_resize_uint8(source, SOURCE_SIDE, SOURCE_SIDE, 0, scaled, SIDE, SIDE, 0, CHANNELS);
    struct file png, jpeg;
    png.size = jpeg.size = 0;
    stbi_write_png_to_func(append, &png, SIDE, SIDE, CHANNELS, scaled, 0);
    stbi_write_jpg_to_func(append, &jpeg, SIDE, SIDE, CHANNELS, scaled, 1 + source[0] % 100);
    int width, height, channels;
    stbi_image_free(stbi_load_from_memory(png.bytes, png.size, &width, &height, &channels, 0));
    stbi_image_free(stbi_load_from_memory(jpeg.bytes, jpeg.size, &width, &height, &channels, 0));
    return 0;
}
