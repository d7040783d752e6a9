// Reads typed values out of JSON. A wrong one is noted and read as something harmless, so that one
// run finds all of a file's faults.
#pragma once

#include "json_tree.hpp"
#include "scanline/raster/colour.hpp"

#include <functional>
#include <type_traits>

namespace scanline {

struct Range {
    double least;
    double most;
    std::string_view unit{}; ///< such as "metres"
};

constexpr Range shareRange{0, 1};

class Fields;

class Value {
public:
    /// With no node it stands for a key whose absence is a fault of its own.
    Value(const JsonNode* node, std::string_view name, Diagnostics& diagnostics)
        : node_(node), name_(name), diagnostics_(&diagnostics) {}

    [[nodiscard]] bool is(JsonType type) const { return node_ != nullptr && node_->type == type; }
    [[nodiscard]] std::string_view name() const { return name_; }
    [[nodiscard]] std::size_t offset() const { return node_ != nullptr ? node_->offset : 0; }

    [[nodiscard]] Value named(std::string_view name) const { return {node_, name, *diagnostics_}; }

    [[nodiscard]] double number(const Range& range) const;
    [[nodiscard]] int whole(const Range& range) const;
    [[nodiscard]] bool flag() const;
    [[nodiscard]] std::string text() const;
    /// Text to be shown on one line, of at most so many characters.
    [[nodiscard]] std::string label(std::size_t longest) const;

    /// From "#rrggbb" or "#rrggbbaa".
    [[nodiscard]] Colour colour() const;
    /// A colour that may be see-through.
    [[nodiscard]] Colour shade() const;

    /// The place of this value among `known`, whatever its case. `what` is such as "theme".
    [[nodiscard]] std::size_t choice(std::string_view what,
                                     std::span<const std::string_view> known) const;

    /// A faulty list reads as empty.
    [[nodiscard]] std::vector<Value> items(std::size_t least, std::size_t most) const;

    template <typename Read>
    [[nodiscard]] auto list(std::size_t least, std::size_t most, Read read) const {
        std::vector<std::invoke_result_t<Read, Value>> values;
        for (const Value& item : items(least, most)) {
            values.push_back(std::invoke(read, item));
        }
        return values;
    }

    /// A list of objects, each read by `read(Fields&)`.
    template <typename Read>
    [[nodiscard]] auto objects(std::size_t least, std::size_t most, Read read) const {
        return list(least, most, [&read](const Value& item) { return item.object(read); });
    }

    template <std::size_t Count, typename Read>
    [[nodiscard]] auto array(Read read) const {
        std::array<std::invoke_result_t<Read, Value>, Count> values{};
        std::ranges::move(list(Count, Count, read), values.begin());
        return values;
    }

    /// The members of an object whose keys are free.
    [[nodiscard]] std::vector<Value> members() const;

    /// Calls `read(Fields&)`, and then reports the keys that it did not ask for.
    template <typename Read>
    std::invoke_result_t<Read, Fields&> object(Read read) const;

    void fault(std::string message) const;

    /// For a member of an object: a fault in its key.
    void keyFault(std::string message) const;

private:
    friend class Fields;

    [[nodiscard]] bool expect(JsonType type, std::string_view wanted) const;

    const JsonNode* node_;
    std::string_view name_;
    Diagnostics* diagnostics_;
};

/// The members of one object. Keys match whatever their case.
class Fields {
public:
    explicit Fields(const Value& object);

    /// A key that must be there.
    Value operator[](std::string_view key);

    std::optional<Value> find(std::string_view key);
    double number(std::string_view key, const Range& range, double otherwise);
    bool flag(std::string_view key);
    /// Reads a key into `target` if it is there.
    template <typename T, typename Read>
    void update(std::string_view key, T& target, Read read) {
        if (const std::optional<Value> found = find(key)) {
            target = std::invoke(read, *found);
        }
    }
    [[nodiscard]] const Value& object() const { return object_; }

    /// Checks `format`, which may be left out.
    void requireFormat(int newest);

    void reportStrays();

private:
    Value object_;
    std::vector<std::string> keys_; ///< canonical, member by member
    std::vector<std::string_view> asked_;
    std::vector<std::string_view> missing_;
};

template <typename Read>
std::invoke_result_t<Read, Fields&> Value::object(Read read) const {
    Fields fields(*this);
    if constexpr (std::is_void_v<decltype(read(fields))>) {
        read(fields);
        fields.reportStrays();
    } else {
        auto result = read(fields);
        fields.reportStrays();
        return result;
    }
}

/// Returns `read(Value)` of the whole file, or throws all the faults found.
template <typename Read>
auto readJson(const Source& source, Read read) {
    const JsonNode root = parseJson(source);
    Diagnostics diagnostics(source);
    auto result = read(Value(&root, {}, diagnostics));
    diagnostics.throwIfAny();
    return result;
}

/// The same for a file that is one object of format 1, with `read(Fields&)`.
template <typename Read>
auto readDataFile(const Source& source, Read read) {
    return readJson(source, [&read](const Value& root) {
        return root.object([&read](Fields& fields) {
            fields.requireFormat(1);
            return read(fields);
        });
    });
}

} // namespace scanline
