#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <span>

struct ar_archive_s;
struct ar_stream_s;

namespace tutti::library {

/// Reads the entries of a zip that libarchive only lists: Windows packs large files with Deflate64.
/// Throws std::runtime_error.
class Deflate64Reader {
public:
    explicit Deflate64Reader(const std::filesystem::path& zip);

    /// Moves on to an entry of that size. `number` counts those that are not empty, from 1: the two
    /// libraries spell names differently, and only one of them lists folders.
    void go_to(std::size_t number, std::uintmax_t size);
    /// 0 at the entry's end.
    std::size_t read(std::span<char> bytes);

private:
    std::unique_ptr<ar_stream_s, void (*)(ar_stream_s*)> stream_;
    std::unique_ptr<ar_archive_s, void (*)(ar_archive_s*)> zip_;
    std::size_t number_ = 0;
    std::uintmax_t left_ = 0;
};

} // namespace tutti::library
