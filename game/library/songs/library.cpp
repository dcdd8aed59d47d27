#include "game/library/songs/library.h"

#include "charts/formats/formats.h"
#include "engine/base/text.h"
#include "game/library/songs/pack_import.h"
#include "game/library/songs/real_path.h"
#include "game/library/songs/song_index.h"

#include <condition_variable>
#include <mutex>
#include <thread>

namespace tutti::library {

struct Library::State {
    /// What has been asked for since the worker last looked.
    struct Job {
        std::vector<std::filesystem::path> packs;
        std::vector<std::filesystem::path> roots;
        std::vector<std::filesystem::path> afresh;
    };

    const UserFolders folders;
    const std::vector<std::filesystem::path> built_in;
    FolderList& added;

    std::mutex mutex;
    std::condition_variable_any job_waits;
    std::optional<Job> job;
    std::stop_source job_stop;
    std::shared_ptr<const Catalogue> catalogue;
    std::optional<ScanProgress> progress;
    std::vector<std::string> messages;
    /// Last, so that it ends before the rest does.
    std::jthread worker;

    void tell(const Problem& message) {
        if (message) {
            const std::scoped_lock lock(mutex);
            messages.push_back(*message);
        }
    }

    void publish(Catalogue latest) {
        std::shared_ptr<const Catalogue> other = std::make_shared<Catalogue>(std::move(latest));
        const std::scoped_lock lock(mutex);
        catalogue.swap(other);
    }

    /// Asks for a scan, and adds a path to one of the job's lists.
    void request(std::vector<std::filesystem::path> Job::*list, const std::filesystem::path& path) {
        const std::scoped_lock lock(mutex);
        Job& next = job ? *job : job.emplace();
        next.roots = added.folders();
        next.roots.insert(next.roots.end(), built_in.begin(), built_in.end());
        if (!path.empty()) {
            (next.*list).push_back(path);
        }
        progress = progress.value_or(ScanProgress{});
        job_waits.notify_one();
    }

    void run(const Job& current, SongIndex& index, const std::stop_token& stop) {
        for (const std::filesystem::path& pack : current.packs) {
            const ImportedPack imported = import_pack(pack, folders.songs(), {}, stop);
            tell(imported.problem.value_or("installed " + utf8_of(imported.folder.filename())));
        }
        ScanRequest scan{
            .roots = current.roots, .whole_library = true, .afresh = current.afresh, .stop = stop};
        if (std::error_code ignored; std::filesystem::exists(folders.songs(), ignored)) {
            scan.roots.push_back(folders.songs());
        }
        scan.on_progress = [this](const ScanProgress& now) {
            const std::scoped_lock lock(mutex);
            progress = now;
        };
        scan.on_change = [this](Catalogue latest) { publish(std::move(latest)); };
        index.scan(scan);
        tell(index.take_problem());
    }

    /// A failure becomes a message: nothing may leave the thread.
    void attempt(const std::function<void()>& step) {
        try {
            step();
        } catch (const std::exception& error) {
            tell("the scan failed: " + std::string(error.what()));
        }
    }

    void work(const std::stop_token& closing) {
        SongIndex index(folders);
        Catalogue remembered;
        attempt([&] { remembered = index.load(); });
        publish(std::move(remembered));

        std::unique_lock lock(mutex);
        while (job_waits.wait(lock, closing, [this] { return job.has_value(); }) &&
               !closing.stop_requested()) {
            const Job current = std::exchange(job, std::nullopt).value_or(Job{});
            std::stop_source stop = job_stop = {};
            lock.unlock();
            const std::stop_callback stop_on_closing(closing, [&stop] { stop.request_stop(); });
            attempt([&] { run(current, index, stop.get_token()); });
            lock.lock();
            progress = job ? std::optional(ScanProgress{}) : std::nullopt;
        }
    }
};

Library::Library(const UserFolders& folders, FolderList& added, std::vector<std::filesystem::path> built_in)
    : state_(new State{folders, std::move(built_in), added}) {
    rescan();
    state_->worker =
        std::jthread([state = state_.get()](const std::stop_token& closing) { state->work(closing); });
}

Library::~Library() = default;

std::shared_ptr<const Catalogue> Library::catalogue() const {
    const std::scoped_lock lock(state_->mutex);
    return state_->catalogue;
}

std::optional<ScanProgress> Library::progress() const {
    const std::scoped_lock lock(state_->mutex);
    return state_->progress;
}

std::vector<std::string> Library::take_messages() {
    const std::scoped_lock lock(state_->mutex);
    return std::exchange(state_->messages, {});
}

void Library::add(const std::filesystem::path& path) {
    std::error_code ignored;
    const bool is_folder = std::filesystem::is_directory(path, ignored);
    if (!is_folder && is_pack(path)) {
        state_->request(&State::Job::packs, path);
    } else if (is_folder || charts::has_chart_name(to_lower(utf8_of(path.filename())))) {
        state_->tell(state_->added.add_folder(is_folder ? path : real_path(path).parent_path()));
        rescan();
    } else {
        state_->tell(utf8_of(path.filename()) + " is no chart, song folder or pack");
    }
}

void Library::remove_folder(const std::filesystem::path& folder) {
    state_->tell(state_->added.remove_folder(folder));
    rescan();
}

void Library::rescan(const std::filesystem::path& afresh) {
    state_->request(&State::Job::afresh, afresh);
}

void Library::cancel_scan() {
    const std::scoped_lock lock(state_->mutex);
    state_->job.reset();
    state_->job_stop.request_stop();
    state_->progress.reset();
}

std::vector<std::filesystem::path> Library::folders() const {
    return state_->added.folders();
}

} // namespace tutti::library
