#include "engine/base/shared_file.h"
#include "engine/base/text.h"
#include "engine/graphics/image.h"
#include "engine/media/orientation.h"

#include <fmt/format.h>
#include <libexif/exif-data.h>
#include <stb_image.h>
#include <webp/decode.h>
#include <webp/demux.h>

#include <algorithm>
#include <array>
#include <memory>
#include <optional>
#include <stdexcept>

namespace tutti::engine {
namespace {

using FileBytes = std::vector<std::uint8_t>;

constexpr std::uintmax_t max_image_file_bytes = std::uintmax_t{256} << 20U;

[[noreturn]] void refuse_image(const std::filesystem::path& file, std::string_view cause) {
    throw std::runtime_error(fmt::format("{}: {}", utf8_of(file), cause));
}

FileBytes read_image_file(const std::filesystem::path& file) {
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
    FileBytes bytes(size);
    SharedFile stream(file);
    if (!stream.read(reinterpret_cast<char*>(bytes.data()), static_cast<std::streamsize>(size))) {
        refuse_image(file, "cannot read the image");
    }
    return bytes;
}

Image image_of(PixelSize size, const std::uint8_t* rgba) {
    return {size, {rgba, rgba + std::ptrdiff_t{4} * size.width * size.height}};
}

/// The first picture, if it is animated.
std::optional<Image> decode_webp(const FileBytes& bytes, PixelSize size) {
    const WebPData data{bytes.data(), bytes.size()};
    const std::unique_ptr<WebPAnimDecoder, void (*)(WebPAnimDecoder*)> decoder(
        WebPAnimDecoderNew(&data, nullptr), WebPAnimDecoderDelete);
    std::uint8_t* rgba = nullptr;
    int milliseconds = 0;
    if (decoder == nullptr || WebPAnimDecoderGetNext(decoder.get(), &rgba, &milliseconds) == 0) {
        return std::nullopt;
    }
    return image_of(size, rgba);
}

std::optional<Image> decode_with_stb(const FileBytes& bytes) {
    PixelSize size;
    const std::unique_ptr<stbi_uc, void (*)(void*)> rgba(
        stbi_load_from_memory(bytes.data(), static_cast<int>(bytes.size()), &size.width, &size.height,
                              nullptr, STBI_rgb_alpha),
        stbi_image_free);
    return rgba != nullptr ? std::optional(image_of(size, rgba.get())) : std::nullopt;
}

/// Ends the file afresh after its last whole chunk.
std::optional<Image> decode_unended_png(FileBytes bytes) {
    constexpr std::size_t signature_bytes = 8;
    constexpr std::array<std::uint8_t, 12> empty_end{0, 0, 0, 0, 'I', 'E', 'N', 'D'};
    std::uint64_t end = signature_bytes;
    while (end + empty_end.size() <= bytes.size()) {
        const std::uint64_t next =
            end + empty_end.size() + exif_get_long(&bytes[end], EXIF_BYTE_ORDER_MOTOROLA);
        constexpr std::size_t checksum_bytes = 4;
        if (next - checksum_bytes > bytes.size()) {
            break;
        }
        end = next;
    }
    bytes.resize(end);
    bytes.insert(bytes.end(), empty_end.begin(), empty_end.end());
    return decode_with_stb(bytes);
}

/// With no end marker, every pixel is there if it makes no difference what follows the file's last byte.
std::optional<Image> decode_unended_jpeg(FileBytes bytes) {
    constexpr std::array<std::uint8_t, 2> end_marker{0xff, 0xd9};
    constexpr std::array<std::uint8_t, 4> filler{0xaa, 0xaa, 0xaa, 0xaa};
    if (bytes.back() == end_marker.front()) {
        bytes.pop_back();
    }
    bytes.insert(bytes.end(), end_marker.begin(), end_marker.end());
    auto image = decode_with_stb(bytes);
    bytes.insert(bytes.end() - end_marker.size(), filler.begin(), filler.end());
    const auto filled = decode_with_stb(bytes);
    return image && filled && image->pixels == filled->pixels ? std::move(image) : std::nullopt;
}

Image upright_by_exif(Image photo, const FileBytes& bytes) {
    // EXIF's orientations 2 to 8; 1 is upright.
    constexpr std::array<Orientation, 7> orientations{{{false, true, false},
                                                       {false, true, true},
                                                       {false, false, true},
                                                       {true, false, false},
                                                       {true, true, false},
                                                       {true, true, true},
                                                       {true, false, true}}};
    const std::unique_ptr<ExifData, void (*)(ExifData*)> exif(
        exif_data_new_from_data(bytes.data(), static_cast<unsigned>(bytes.size())), exif_data_unref);
    const ExifEntry* entry =
        exif ? exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
    const bool stated = entry != nullptr && entry->size >= sizeof(ExifShort);
    const std::size_t number = stated ? exif_get_short(entry->data, exif_data_get_byte_order(exif.get())) : 1;
    if (number < 2 || number - 2 >= orientations.size()) {
        return photo;
    }
    const Orientation orientation = orientations[number - 2];
    Image upright{orientation.transposed ? PixelSize{photo.size.height, photo.size.width} : photo.size,
                  FileBytes(photo.pixels.size())};
    copy_upright(photo.pixels.data(), std::ptrdiff_t{4} * photo.size.width, orientation, upright.pixels,
                 upright.size.width);
    return upright;
}

} // namespace

Image load_image(const std::filesystem::path& file, const ImageLimits& limits) {
    const FileBytes bytes = read_image_file(file);
    PixelSize size;
    const bool webp = WebPGetInfo(bytes.data(), bytes.size(), &size.width, &size.height) != 0;
    if (!webp && stbi_info_from_memory(bytes.data(), static_cast<int>(bytes.size()), &size.width,
                                       &size.height, nullptr) == 0) {
        refuse_image(file, "not a PNG, JPEG, WebP, BMP, GIF or TGA image, or its header is damaged");
    }
    // A BMP stored top row first gives a negative height.
    const std::int64_t height = std::abs(std::int64_t{size.height});
    if (size.width > limits.side || height > limits.side || size.width * height > limits.pixels) {
        refuse_image(file, fmt::format("the image is {}x{}; the limit is {} pixels a side and {} in all",
                                       size.width, height, limits.side, limits.pixels));
    }
    const std::string_view start(reinterpret_cast<const char*>(bytes.data()), bytes.size());
    const bool jpeg = start.starts_with("\xff\xd8");
    std::optional<Image> image = webp ? decode_webp(bytes, size) : decode_with_stb(bytes);
    if (!image && jpeg) {
        image = decode_unended_jpeg(bytes);
    } else if (!image && start.starts_with("\x89PNG")) {
        image = decode_unended_png(bytes);
    }
    if (!image || image->pixels.empty()) {
        refuse_image(file, "the image is damaged or cut short");
    }
    return jpeg ? upright_by_exif(std::move(*image), bytes) : std::move(*image);
}

} // namespace tutti::engine
