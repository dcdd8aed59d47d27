// Stands in for a program that Tutti runs. `say WORD...`, `exit STATUS` and `sleep` are as they read.
// With other arguments it is yt-dlp: it notes them in `arguments` beside it, and obeys `script` there, whose
// lines are `say TEXT`, `leave NAME` or `leave NAME SOURCE` for a file in the download folder, and `exit
// STATUS`.

#include "engine/base/host_clock.h"
#include "engine/base/program_folder.h"
#include "engine/base/text.h"

#include <fstream>
#include <iostream>
#include <span>

namespace {

using namespace tutti;
namespace fs = std::filesystem;

int download(std::span<char*> arguments) {
    const fs::path own = program_folder();
    fs::path home;
    for (const std::string_view argument : arguments) {
        std::ofstream(own / "arguments", std::ios::app | std::ios::binary) << argument << '\n';
        home = argument.starts_with("home:") ? path_from_utf8(argument.substr(5)) : home;
    }
    std::ifstream script(own / "script");
    for (std::string line; !home.empty() && std::getline(script, line);) {
        const std::vector<std::string_view> words = split_words(line);
        if (words.front() == "say") {
            std::cerr << line.substr(4) << '\n';
        } else if (words.front() == "exit") {
            return std::stoi(line.substr(5));
        } else if (words.size() > 2) {
            fs::copy_file(own / words[2], home / words[1]);
        } else {
            std::ofstream(home / words[1]) << "text";
        }
    }
    return 0;
}

} // namespace

int main(int argc, char** argv) {
    const std::span arguments(argv + 1, argv + argc);
    const std::string_view first = arguments.empty() ? "" : arguments.front();
    if (first == "say") {
        for (const char* word : arguments.subspan(1)) {
            std::cout << '[' << word << ']';
        }
        return 0;
    }
    if (first == "sleep") {
        HostClock::sleep_for(std::chrono::hours(1));
    }
    return first == "exit" ? std::stoi(arguments.back()) : download(arguments);
}
