#pragma once

#include <archive.h>
#include <archive_entry.h>

#include <memory>
#include <string>
#include <utility>
#include <vector>

namespace tutti::tests {

/// The bytes of a ZIP with these names and contents. `compression` is `store` or `deflate`.
inline std::string zip_of(const std::vector<std::pair<std::string, std::string>>& files,
                          const char* compression = "store") {
    std::string bytes;
    const auto append = [](archive*, void* out, const void* block, std::size_t size) {
        static_cast<std::string*>(out)->append(static_cast<const char*>(block), size);
        return static_cast<la_ssize_t>(size);
    };
    const std::unique_ptr<archive, decltype(&archive_write_free)> zip(archive_write_new(),
                                                                      archive_write_free);
    archive_write_set_format_zip(zip.get());
    archive_write_set_format_option(zip.get(), "zip", "compression", compression);
    archive_write_set_bytes_in_last_block(zip.get(), 1);
    archive_write_open(zip.get(), &bytes, nullptr, append, nullptr);
    for (const auto& [name, content] : files) {
        const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(archive_entry_new(),
                                                                                  archive_entry_free);
        archive_entry_set_pathname(entry.get(), name.c_str());
        archive_entry_set_filetype(entry.get(), AE_IFREG);
        archive_entry_set_size(entry.get(), std::ssize(content));
        archive_write_header(zip.get(), entry.get());
        archive_write_data(zip.get(), content.data(), content.size());
    }
    archive_write_close(zip.get());
    return bytes;
}

} // namespace tutti::tests
