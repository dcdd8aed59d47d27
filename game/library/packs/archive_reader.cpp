#include "game/library/packs/archive_reader.h"

#include "engine/base/text.h"
#include "engine/base/utf8_locale.h"
#include "game/library/packs/deflate64_reader.h"
#include "game/library/packs/old_names.h"

#include <archive.h>
#include <archive_entry.h>
#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

namespace tutti::library {
namespace {

/// One pass of libarchive over a file.
class ArchivePass {
public:
    explicit ArchivePass(const std::filesystem::path& file) {
        constexpr std::size_t block_bytes = std::size_t{256} << 10;
        archive_read_support_format_zip(get());
        archive_read_support_format_7zip(get());
        archive_read_support_format_rar(get());
        archive_read_support_format_rar5(get());
        if (archive_read_open_filename(get(), utf8_of(file).c_str(), block_bytes) < ARCHIVE_WARN) {
            fail();
        }
    }

    archive* get() const { return archive_.get(); }

    /// Null after the last. An entry has a name.
    archive_entry* next() const {
        archive_entry* entry = nullptr;
        const int result = archive_read_next_header(get(), &entry);
        if (result == ARCHIVE_EOF) {
            return nullptr;
        }
        if (result < ARCHIVE_WARN) {
            fail();
        }
        if (archive_entry_pathname(entry) == nullptr) {
            throw std::runtime_error("the name of one of its files cannot be read; unpack it by hand");
        }
        return entry;
    }

    [[noreturn]] void fail() const {
        const char* reason = archive_error_string(get());
        throw std::runtime_error(fmt::format("{}. If it is whole, unpack it by hand",
                                             reason != nullptr ? trim(printable(reason)) : "it is damaged"));
    }

private:
    std::unique_ptr<archive, decltype(&archive_read_free)> archive_{archive_read_new(), archive_read_free};
};

bool is_utf8_name(std::string_view name) {
    return valid_utf8(name) == name;
}

/// One name is too short to tell by, so those that are not UTF-8 decide together.
std::string code_page_in(const std::filesystem::path& file) {
    constexpr std::size_t enough_bytes = std::size_t{64} << 10;
    std::string names;
    const ArchivePass pass(file);
    for (archive_entry* entry = pass.next(); entry != nullptr && names.size() < enough_bytes;
         entry = pass.next()) {
        if (const char* name = archive_entry_pathname(entry); !is_utf8_name(name)) {
            names.append(name) += '\n';
        }
    }
    return code_page_of(names);
}

ArchiveEntry::Kind kind_of(archive_entry* entry) {
    if (archive_entry_filetype(entry) == AE_IFDIR) {
        return ArchiveEntry::Kind::folder;
    }
    const bool is_file =
        archive_entry_filetype(entry) == AE_IFREG && archive_entry_hardlink(entry) == nullptr;
    return is_file ? ArchiveEntry::Kind::file : ArchiveEntry::Kind::other;
}

} // namespace

class ArchiveReader::State {
public:
    explicit State(const std::filesystem::path& file) : file_(file), pass_(file) {}

    std::optional<ArchiveEntry> next() {
        archive_entry* header = pass_.next();
        if (header == nullptr) {
            return std::nullopt;
        }
        if (archive_entry_is_encrypted(header) != 0) {
            throw std::runtime_error("it has a password; unpack it by hand");
        }
        ArchiveEntry entry{.name = archive_entry_pathname(header),
                           .kind = kind_of(header),
                           .size = static_cast<std::uintmax_t>(archive_entry_size(header))};
        if (!is_utf8_name(entry.name)) {
            code_page_ = code_page_ ? *code_page_ : code_page_in(file_);
            entry.name = name_in_utf8(entry.name, *code_page_);
        }
        deflate64_.reset();
        if (std::string_view(archive_format_name(pass_.get())).ends_with("(deflation-64-bit)")) {
            deflate64_.emplace(file_, archive_filter_bytes(pass_.get(), 0));
        }
        return entry;
    }

    std::size_t read(std::span<char> bytes) {
        if (deflate64_) {
            return deflate64_->read(bytes);
        }
        // A wrong checksum is only a warning to libarchive.
        const la_ssize_t size = archive_read_data(pass_.get(), bytes.data(), bytes.size());
        if (size < 0) {
            pass_.fail();
        }
        return static_cast<std::size_t>(size);
    }

private:
    const Utf8Locale locale_;
    std::filesystem::path file_;
    ArchivePass pass_;
    std::optional<std::string> code_page_;
    std::optional<Deflate64Reader> deflate64_;
};

ArchiveReader::ArchiveReader(const std::filesystem::path& file) : state_(std::make_unique<State>(file)) {}

ArchiveReader::~ArchiveReader() = default;

std::optional<ArchiveEntry> ArchiveReader::next() {
    return state_->next();
}

std::size_t ArchiveReader::read(std::span<char> bytes) {
    return state_->read(bytes);
}

} // namespace tutti::library
