#include "engine/platform/terminal.h"
#include "game/cli/commands.h"
#include "game/cli/failure_report.h"
#include "game/cli/open_song.h"

#include <iostream>

namespace tutti::cli {
namespace {

int fail(const std::string& message, int status) {
    print_error(message);
    return status;
}

int run(int argc, const char* const* argv, bool& opens_song_select) {
    try {
        const Invocation invocation = parse_command_line(argc, argv);
        opens_song_select = invocation.opens_song_select;
        const int status = invocation.run();
        return std::cout.flush() ? status : fail("cannot write the output", exit_failed);
    } catch (const UsageError& error) {
        return fail(error.what(), exit_wrong_usage);
    } catch (const stage::WrongChoice& error) {
        return fail("--" + std::string(error.name) + ": " + error.what(), exit_wrong_usage);
    } catch (const stage::Unreadable&) {
        // Its diagnostics are printed already.
        return exit_failed;
    } catch (const std::exception& error) {
        return fail(error.what(), exit_failed);
    }
}

} // namespace
} // namespace tutti::cli

int main(int argc, char** argv) {
    using namespace tutti;
    const engine::StandardStreams streams;
    cli::FailureReport report;
    bool opens_song_select = false;
    const int status = cli::run(argc, argv, opens_song_select);
    // A Linux desktop sends a program's errors to some file or other, as a script does. But it is people who
    // open song select, and a script that runs a command must never wait for a click.
    const bool is_unread =
        opens_song_select && status == cli::exit_failed && !engine::errors_go_to_terminal();
    if (is_unread || (status != cli::exit_done && streams.are_errors_lost())) {
        report.show();
    }
    return status;
}
