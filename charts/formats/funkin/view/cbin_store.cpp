#include "charts/formats/funkin/view/cbin_store.h"

#include "engine/base/shared_file.h"

#include <algorithm>
#include <numeric>

namespace tutti::charts::funkin {
namespace {

void unpack(PackedNote word, SourceOffset source, Note& note) {
    note.time = word.time();
    note.length = word.length();
    note.lane = static_cast<float>(word.column());
    note.source = source;
    note.details = word.type();
    note.side = word.side();
    note.hold = word.length() > SongTime::zero();
}

/// Opening a pipe that has taken the file's place would wait for ever.
std::unique_ptr<std::streambuf> open_regular(const std::filesystem::path& file) {
    std::error_code ignored;
    return std::filesystem::is_regular_file(file, ignored) ? open_shared(file) : nullptr;
}

/// Reads one block at a time, and gives its notes in time order.
class BlockReader {
public:
    explicit BlockReader(const BlockIndex& index)
        : file_(open_regular(index.file)), columns_(index.columns), words_(block_notes), order_(block_notes),
          merged_(block_notes) {
        run_ends_.reserve(block_notes);
    }

    /// Returns false if the file no longer holds what it did.
    bool read(const Block& block, Note* notes) {
        const auto words = std::span(words_).first(block.words);
        file_.clear();
        file_.seekg(static_cast<std::streamoff>(std::uint64_t{block.number} * block_bytes));
        if (!file_.read(reinterpret_cast<char*>(words.data()),
                        static_cast<std::streamsize>(words.size_bytes()))) {
            return false;
        }
        if (std::accumulate(words.begin(), words.end(), std::uint64_t{0}, checksum_with) != block.checksum) {
            return false;
        }
        const auto first_source = static_cast<SourceOffset>(block.number * block_notes);
        if (block.in_order == 1 && block.notes == block.words) {
            for (SourceOffset place = 0; place < words.size(); ++place) {
                unpack(words[place], first_source + place, notes[place]);
            }
            return true;
        }
        std::size_t count = 0;
        for (std::size_t place = 0; place < words.size(); ++place) {
            order_[count] = (words[place].bits & ~below_position) | place;
            count += words[place].column() < columns_ ? 1 : 0;
        }
        if (count != block.notes) {
            return false;
        }
        merge_runs(count);
        for (const std::uint64_t key : std::span(order_).first(count)) {
            const auto place = static_cast<SourceOffset>(key & below_position);
            unpack(words[place], first_source + place, *notes++);
        }
        return true;
    }

private:
    static constexpr std::uint64_t below_position = (1 << PackedNote::position_shift) - 1;

    /// A real file steps back only now and then, so merging its rising runs beats a sort.
    void merge_runs(std::size_t count) {
        run_ends_.clear();
        for (std::size_t place = 1; place <= count; ++place) {
            if (place == count || order_[place] < order_[place - 1]) {
                run_ends_.push_back(place);
            }
        }
        while (run_ends_.size() > 1) {
            std::size_t merged_runs = 0;
            for (std::size_t run = 0, start = 0; run < run_ends_.size(); run += 2) {
                const std::size_t middle = run_ends_[run];
                const std::size_t end = run_ends_[std::min(run + 1, run_ends_.size() - 1)];
                const std::uint64_t* keys = order_.data();
                std::merge(keys + start, keys + middle, keys + middle, keys + end, merged_.data() + start);
                start = run_ends_[merged_runs++] = end;
            }
            run_ends_.resize(merged_runs);
            order_.swap(merged_);
        }
    }

    SharedFile file_;
    int columns_;
    std::vector<PackedNote> words_;
    /// Each note's position, above its place in the block.
    std::vector<std::uint64_t> order_;
    std::vector<std::uint64_t> merged_;
    std::vector<std::size_t> run_ends_;
};

/// Merges the blocks that cover the present moment. It allocates only when it is made.
class CbinCursor final : public NoteCursor {
public:
    explicit CbinCursor(const BlockIndex& index)
        : index_(&index), reader_(index),
          buffers_(static_cast<std::size_t>(index.findings.most_at_once) * block_notes) {
        open_.reserve(buffers_.size() / block_notes);
        spare_.reserve(buffers_.size() / block_notes);
        close_all();
    }

    NoteIndex seek(SongTime time) override {
        close_all();
        const std::vector<Block>& blocks = index_->blocks;
        const auto later = std::ranges::lower_bound(blocks, time, {}, &Block::earliest);
        next_block_ = static_cast<std::size_t>(later - blocks.begin());
        NoteIndex index = later == blocks.end() ? index_->findings.summary.count : later->notes_before;
        for (auto block = std::ranges::lower_bound(blocks.begin(), later, time, {}, &Block::reach);
             block != later; ++block) {
            if (block->latest >= time) {
                const std::size_t unread = open_block(*block, time);
                if (unread == 0) {
                    return index_->findings.summary.count;
                }
                index -= unread;
            }
        }
        return index;
    }

    std::span<const Note> next_batch() override {
        while (next_block_ < index_->blocks.size() &&
               (open_.empty() || next_block_place() < open_.front().place())) {
            open_block(index_->blocks[next_block_++], SongTime::min());
        }
        if (open_.empty()) {
            return {};
        }
        std::pop_heap(open_.begin(), open_.end(), std::greater());
        OpenBlock& first = open_.back();
        const Place rival =
            open_.size() > 1 ? std::min(open_.front().place(), next_block_place()) : next_block_place();
        const std::span<const Note> batch = first.take_before(rival);
        if (first.unread.empty()) {
            spare_.push_back(first.buffer);
            open_.pop_back();
        } else {
            std::push_heap(open_.begin(), open_.end(), std::greater());
        }
        return batch;
    }

private:
    /// A time, and a block's number to break ties in the order of the file.
    using Place = std::pair<SongTime, std::uint64_t>;

    struct OpenBlock {
        std::uint64_t number = 0;
        Note* buffer = nullptr;
        std::span<const Note> unread;
        /// Of the first unread note; kept here so that ordering the heap touches no buffer.
        SongTime next_time{};

        Place place() const { return {next_time, number}; }
        bool operator>(const OpenBlock& other) const { return place() > other.place(); }

        std::span<const Note> take_before(Place rival) {
            const SongTime last = number < rival.second ? rival.first : rival.first - SongTime(1);
            const auto is_due = [&](const Note& note) { return note.time <= last; };
            const auto end = is_due(unread.back()) ? unread.end() : std::ranges::find_if_not(unread, is_due);
            const std::span<const Note> taken(unread.begin(), end);
            unread = unread.subspan(taken.size());
            next_time = unread.empty() ? next_time : unread.front().time;
            return taken;
        }
    };

    Place next_block_place() const {
        if (next_block_ == index_->blocks.size()) {
            return {SongTime::max(), 0};
        }
        return {index_->blocks[next_block_].earliest, index_->blocks[next_block_].number};
    }

    /// Returns how many of its notes are at or after `from`. None means that the file has changed, which
    /// ends the notes.
    std::size_t open_block(const Block& block, SongTime from) {
        std::span<const Note> unread;
        if (!spare_.empty() && reader_.read(block, spare_.back())) {
            const std::span<const Note> notes(spare_.back(), block.notes);
            unread = {std::ranges::lower_bound(notes, from, {}, &Note::time), notes.end()};
        }
        if (unread.empty()) {
            close_all();
            next_block_ = index_->blocks.size();
            return 0;
        }
        open_.push_back({block.number, spare_.back(), unread, unread.front().time});
        spare_.pop_back();
        std::push_heap(open_.begin(), open_.end(), std::greater());
        return unread.size();
    }

    void close_all() {
        open_.clear();
        spare_.clear();
        for (std::size_t start = 0; start < buffers_.size(); start += block_notes) {
            spare_.push_back(&buffers_[start]);
        }
    }

    const BlockIndex* index_;
    BlockReader reader_;
    std::vector<Note> buffers_;
    std::vector<Note*> spare_;
    /// A heap, with the block of the earliest unread note on top.
    std::vector<OpenBlock> open_;
    std::size_t next_block_ = 0;
};

class CbinStore final : public NoteStore {
public:
    explicit CbinStore(BlockIndex index) : index_(std::move(index)) {}

    const NoteSummary& summary() const override { return index_.findings.summary; }
    std::unique_ptr<NoteCursor> open() const override { return std::make_unique<CbinCursor>(index_); }

private:
    BlockIndex index_;
};

} // namespace

std::shared_ptr<const NoteStore> stream_notes(BlockIndex index) {
    return std::make_shared<CbinStore>(std::move(index));
}

} // namespace tutti::charts::funkin
