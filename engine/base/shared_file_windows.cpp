#include "engine/base/shared_file.h"
#include "engine/base/win32.h"

#include <algorithm>
#include <vector>

namespace tutti {
namespace {

/// Opens the file anew for each read. However a handle is shared, while it is open the usual way of renaming
/// over the file fails, and so does moving its folder.
class BrieflyOpened final : public std::streambuf {
public:
    explicit BrieflyOpened(std::filesystem::path file) : file_(std::move(file)) {}

private:
    int_type underflow() override {
        setg(buffer_.data(), buffer_.data(), buffer_.data() + read(buffer_.data(), std::ssize(buffer_)));
        return gptr() < egptr() ? traits_type::to_int_type(*gptr()) : traits_type::eof();
    }

    std::streamsize xsgetn(char* bytes, std::streamsize count) override {
        if (count < std::ssize(buffer_)) {
            return std::streambuf::xsgetn(bytes, count);
        }
        seekoff(0, std::ios::cur, std::ios::in);
        return read(bytes, count);
    }

    pos_type seekoff(off_type offset, std::ios::seekdir from, std::ios::openmode which) override {
        if (from != std::ios::end) {
            return seekpos(offset + (from == std::ios::cur ? next_ - (egptr() - gptr()) : 0), which);
        }
        LARGE_INTEGER size{};
        const bool known = GetFileSizeEx(win32::open_existing(file_).get(), &size) != 0;
        return seekpos(known ? size.QuadPart + offset : -1, which);
    }

    pos_type seekpos(pos_type place, std::ios::openmode /*which*/) override {
        if (off_type(place) < 0) {
            return off_type(-1);
        }
        next_ = place;
        setg(nullptr, nullptr, nullptr);
        return place;
    }

    std::streamsize read(char* bytes, std::streamsize count) {
        const win32::Handle file = win32::open_existing(file_, GENERIC_READ);
        DWORD done = 0;
        if (file && SetFilePointerEx(file.get(), {.QuadPart = next_}, nullptr, FILE_BEGIN) != 0) {
            ReadFile(file.get(), bytes, static_cast<DWORD>(std::min<std::streamsize>(count, MAXDWORD)), &done,
                     nullptr);
        }
        next_ += done;
        return done;
    }

    std::filesystem::path file_;
    std::vector<char> buffer_ = std::vector<char>(std::size_t{32} << 10U);
    /// Where in the file the buffered bytes end.
    off_type next_ = 0;
};

} // namespace

std::unique_ptr<std::streambuf> open_shared(const std::filesystem::path& file) {
    return win32::open_existing(file, GENERIC_READ) ? std::make_unique<BrieflyOpened>(file) : nullptr;
}

} // namespace tutti
