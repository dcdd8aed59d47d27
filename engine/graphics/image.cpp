#include "engine/graphics/image.h"

#include "engine/base/staged.h"

#include <fmt/format.h>
#include <stb_image.h>
#include <stb_image_resize.h>
#include <stb_image_write.h>

#include <fstream>
#include <memory>
#include <stdexcept>

namespace tutti::engine {
namespace {

constexpr int channels = 4;
constexpr int alpha_channel = 3;
constexpr std::uintmax_t max_image_file_bytes = std::uintmax_t{256} << 20U;

std::size_t bytes_in(PixelSize size) {
    return static_cast<std::size_t>(size.width) * static_cast<std::size_t>(size.height) * channels;
}

[[noreturn]] void refuse_image(const std::filesystem::path& file, std::string_view cause) {
    throw std::runtime_error(fmt::format("{}: {}", file.string(), cause));
}

std::vector<stbi_uc> read_image_file(const std::filesystem::path& file) {
    // This fails for all but regular files, so a pipe or a device is never opened.
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(file, error);
    if (error) {
        refuse_image(file, fmt::format("cannot read the image: {}", error.message()));
    }
    if (size > max_image_file_bytes) {
        refuse_image(
            file, fmt::format("the image is larger than the limit of {} MiB", max_image_file_bytes >> 20U));
    }
    std::vector<stbi_uc> bytes(size);
    std::ifstream stream(file, std::ios::binary);
    if (!stream.read(reinterpret_cast<char*>(bytes.data()), static_cast<std::streamsize>(size))) {
        refuse_image(file, "cannot read the image");
    }
    return bytes;
}

} // namespace

Colour Image::at(int x, int y) const {
    const std::size_t start = bytes_in({size.width, y}) + bytes_in({x, 1});
    const auto part = [&](std::size_t channel) { return static_cast<float>(pixels[start + channel]) / 255; };
    return {part(0), part(1), part(2), part(alpha_channel)};
}

Image load_image(const std::filesystem::path& file) {
    const std::vector<stbi_uc> bytes = read_image_file(file);
    const auto length = static_cast<int>(bytes.size());
    PixelSize size;
    if (stbi_info_from_memory(bytes.data(), length, &size.width, &size.height, nullptr) == 0) {
        refuse_image(file, "not a PNG, JPEG, BMP, GIF or TGA image, or its header is damaged");
    }
    // A BMP stored top row first gives a negative height.
    const std::int64_t height = std::abs(std::int64_t{size.height});
    if (size.width > max_image_side || height > max_image_side || size.width * height > max_image_pixels) {
        refuse_image(file, fmt::format("the image is {}x{}; the limit is {} pixels a side and {} in all",
                                       size.width, height, max_image_side, max_image_pixels));
    }
    const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
        stbi_load_from_memory(bytes.data(), length, &size.width, &size.height, nullptr, channels),
        stbi_image_free);
    if (!pixels || bytes_in(size) == 0) {
        refuse_image(file, "the image is damaged or cut short");
    }
    return {size, {pixels.get(), pixels.get() + bytes_in(size)}};
}

void save_png(const Image& image, const std::filesystem::path& file) {
    const auto write = [](void* to, void* bytes, int count) {
        static_cast<std::ostream*>(to)->write(static_cast<const char*>(bytes), count);
    };
    Staged staged(file);
    std::error_code error = staged.write([&](std::ostream& out) {
        if (stbi_write_png_to_func(write, &out, image.size.width, image.size.height, channels,
                                   image.pixels.data(), 0) == 0) {
            throw std::bad_alloc();
        }
    });
    error = error ? error : staged.commit();
    if (error) {
        refuse_image(file, fmt::format("cannot write the image: {}", error.message()));
    }
}

Image shrunk(const Image& image, int longest_side) {
    const int longest = std::max(image.size.width, image.size.height);
    if (longest <= longest_side) {
        return image;
    }
    const auto scaled = [&](int side) { return std::max(side * longest_side / longest, 1); };
    Image result{{scaled(image.size.width), scaled(image.size.height)}};
    result.pixels.resize(bytes_in(result.size));
    stbir_resize_uint8_generic(image.pixels.data(), image.size.width, image.size.height, 0,
                               result.pixels.data(), result.size.width, result.size.height, 0, channels,
                               alpha_channel, 0, STBIR_EDGE_CLAMP, STBIR_FILTER_DEFAULT,
                               STBIR_COLORSPACE_LINEAR, nullptr);
    return result;
}

} // namespace tutti::engine
