#pragma once

#include <iosfwd>
#include <memory>
#include <string>
#include <string_view>

struct archive;

namespace tutti::library {

/// Writes a compressed ZIP to a stream. Throws std::runtime_error.
class ZipWriter {
public:
    /// The stream must outlive it.
    explicit ZipWriter(std::ostream& out);

    /// `name` is in UTF-8, with forward slashes.
    void add(const std::string& name, std::string_view bytes);
    void finish();

private:
    void check(bool succeeded) const;

    std::unique_ptr<archive, int (*)(archive*)> archive_;
};

} // namespace tutti::library
