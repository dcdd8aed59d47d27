#pragma once

#include <mutex>
#include <streambuf>
#include <string>

namespace tutti::cli {

/// Keeps the end of what goes to `std::cerr` while it lives, for a player who has no terminal to read it in.
class FailureReport : private std::streambuf {
public:
    FailureReport();
    ~FailureReport() override;

    /// Writes it to `tutti.log`, and shows its last lines in a message box until that is closed.
    void show();

private:
    std::streamsize xsputn(const char* text, std::streamsize count) override;
    int_type overflow(int_type c) override;
    int sync() override;

    std::streambuf* stream_;
    std::mutex mutex_;
    std::string kept_;
};

} // namespace tutti::cli
