#include "game/library/packs/zip_writer.h"

#include "engine/base/utf8_locale.h"

#include <archive.h>
#include <archive_entry.h>

#include <iterator>
#include <ostream>
#include <stdexcept>

namespace tutti::library {

ZipWriter::ZipWriter(std::ostream& out) : archive_(archive_write_new(), archive_write_free) {
    // The stream keeps a failure, for its owner to find.
    const auto append = [](archive*, void* stream, const void* block, std::size_t size) {
        static_cast<std::ostream*>(stream)->write(static_cast<const char*>(block),
                                                  static_cast<std::streamsize>(size));
        return static_cast<la_ssize_t>(size);
    };
    archive_write_set_format_zip(archive_.get());
    archive_write_set_bytes_in_last_block(archive_.get(), 1);
    check(archive_write_open(archive_.get(), &out, nullptr, append, nullptr) == ARCHIVE_OK);
}

void ZipWriter::add(const std::string& name, std::string_view bytes) {
    constexpr int read_and_write = 0644;
    const Utf8Locale locale;
    const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(archive_entry_new(),
                                                                              archive_entry_free);
    archive_entry_set_pathname(entry.get(), name.c_str());
    archive_entry_set_filetype(entry.get(), AE_IFREG);
    archive_entry_set_perm(entry.get(), read_and_write);
    archive_entry_set_size(entry.get(), std::ssize(bytes));
    check(archive_write_header(archive_.get(), entry.get()) >= ARCHIVE_WARN);
    check(archive_write_data(archive_.get(), bytes.data(), bytes.size()) == std::ssize(bytes));
}

void ZipWriter::finish() {
    check(archive_write_close(archive_.get()) == ARCHIVE_OK);
}

void ZipWriter::check(bool succeeded) const {
    if (!succeeded) {
        const char* reason = archive_error_string(archive_.get());
        throw std::runtime_error(reason != nullptr ? reason : "the archive cannot be written");
    }
}

} // namespace tutti::library
