#include "scanline/content/circuit_text.hpp"

#include "diagnostics.hpp"
#include "json_tree.hpp"

#include <fmt/format.h>
#include <utility>

namespace scanline {
namespace {

/// Where a value begins, with its key if it has one.
std::size_t startOf(const JsonNode& node, const JsonNode& parent) {
    return parent.type == JsonType::Object ? node.keyOffset : node.offset;
}

/// A text, with one object found in it.
class Site {
public:
    Site(const std::string& text, Origin origin) : text_(text), root_(parseJson({"", text})) {
        while (node_->offset != origin) {
            const auto next =
                std::ranges::upper_bound(node_->children, origin, {}, &JsonNode::offset);
            if (next == node_->children.begin()) {
                throw std::logic_error("no JSON value begins there");
            }
            parent_ = std::exchange(node_, &*(next - 1));
        }
    }
    Site(const Site&) = delete;
    Site& operator=(const Site&) = delete;
    ~Site() = default;

    [[nodiscard]] const JsonNode& node() const { return *node_; }
    [[nodiscard]] const JsonNode& parent() const { return *parent_; }

    [[nodiscard]] const JsonNode* member(std::string_view key) const {
        const auto found = std::ranges::find(
            node_->children, key, [](const JsonNode& child) { return canonical(child.key); });
        return found != node_->children.end() ? &*found : nullptr;
    }

    [[nodiscard]] std::string replaced(std::size_t from, std::size_t to,
                                       std::string_view with) const {
        return fmt::format("{}{}{}", text_.substr(0, from), with, text_.substr(to));
    }

    /// On a line of its own if `child` begins one, and then below any comment that ends it.
    [[nodiscard]] std::string insertedAfter(const JsonNode& child, const JsonNode& parent,
                                            std::string_view added) const {
        const std::size_t start = startOf(child, parent);
        const std::size_t lineStart = text_.find_last_not_of(" \t", start - 1) + 1;
        if (!isLineBreak(lineStart - 1)) {
            return replaced(child.end, child.end, fmt::format(", {}", added));
        }
        const std::size_t breakStart =
            lineStart - (text_.substr(0, lineStart).ends_with("\r\n") ? 2 : 1);
        const std::string line =
            fmt::format("{}{}", text_.substr(breakStart, start - breakStart), added);
        const std::optional<std::size_t> comma = skipBlanks(text_, child.end).comma;
        const std::size_t rest = text_.find_first_not_of(" \t", comma ? *comma + 1 : child.end);
        if (!isLineBreak(rest) && !text_.substr(rest).starts_with("//")) {
            return replaced(child.end, child.end, fmt::format(",{}", line));
        }
        const std::size_t lineEnd = text_.find_first_of("\r\n", rest);
        return comma ? replaced(lineEnd, lineEnd, line + ",")
                     : replaced(child.end, lineEnd,
                                fmt::format(",{}{}", text_.substr(child.end, lineEnd - child.end),
                                            line));
    }

    /// It takes one comma along, and its line if nothing else is left there.
    [[nodiscard]] std::string without(const JsonNode& child, const JsonNode& parent) const {
        std::size_t from = startOf(child, parent);
        std::size_t to = child.end;
        constexpr std::size_t none = std::string_view::npos;
        std::size_t comma = skipBlanks(text_, to).comma.value_or(none);
        if (comma == none && &child != parent.children.data()) {
            comma = skipBlanks(text_, (&child - 1)->end).comma.value_or(none);
        }
        const std::size_t next = text_.find_first_not_of(" \t", to);
        const std::size_t previous = text_.find_last_not_of(" \t", from - 1);
        if (comma == next) {
            to = text_.find_first_not_of(" \t", next + 1);
            comma = none;
        } else if (comma == previous) {
            from = previous;
            comma = none;
        }
        const std::size_t before = text_.find_last_not_of(" \t", from - 1);
        const std::size_t after = text_.find_first_not_of(" \t", to);
        if (isLineBreak(before) && isLineBreak(after)) {
            from = before + 1;
            to = after + (text_.substr(after).starts_with("\r\n") ? 2 : 1);
        }
        std::string text = replaced(from, to, "");
        if (comma != none) {
            text.erase(comma < from ? comma : comma - (to - from), 1);
        }
        return text;
    }

private:
    [[nodiscard]] bool isLineBreak(std::size_t at) const {
        return text_[at] == '\n' || text_[at] == '\r';
    }

    std::string_view text_;
    JsonNode root_;
    const JsonNode* node_ = &root_;
    const JsonNode* parent_ = &root_;
};

/// A plain value goes before the object's lists, where it is easier to find.
std::string withNewMember(const Site& site, std::string_view key, std::string_view value) {
    const std::vector<JsonNode>& members = site.node().children;
    const auto lists = std::ranges::find(members, JsonType::List, &JsonNode::type);
    const JsonNode& last =
        value.starts_with('[') || lists == members.begin() ? members.back() : *(lists - 1);
    return site.insertedAfter(last, site.node(), fmt::format("\"{}\": {}", key, value));
}

} // namespace

std::string setMember(const std::string& text, Origin object, std::string_view key,
                      std::string_view value) {
    const Site site(text, object);
    const JsonNode* member = site.member(key);
    return member != nullptr ? site.replaced(member->offset, member->end, value)
                             : withNewMember(site, key, value);
}

std::string removeMember(const std::string& text, Origin object, std::string_view key) {
    const Site site(text, object);
    const JsonNode* member = site.member(key);
    return member != nullptr ? site.without(*member, site.node()) : text;
}

std::string appendToMember(const std::string& text, Origin object, std::string_view key,
                           std::string_view item) {
    const Site site(text, object);
    const JsonNode* list = site.member(key);
    if (list == nullptr) {
        return withNewMember(site, key, fmt::format("[{}]", item));
    }
    return list->children.empty() ? site.replaced(list->offset + 1, list->offset + 1, item)
                                  : site.insertedAfter(list->children.back(), *list, item);
}

std::string insertItemAfter(const std::string& text, Origin object, std::string_view item) {
    const Site site(text, object);
    return site.insertedAfter(site.node(), site.parent(), item);
}

std::string removeItem(const std::string& text, Origin object) {
    const Site site(text, object);
    return site.without(site.node(), site.parent());
}

std::string keyOfList(const std::string& text, Origin object) {
    return canonical(Site(text, object).parent().key);
}

std::string itemText(const std::string& text, Origin object) {
    return text.substr(object, Site(text, object).node().end - object);
}

} // namespace scanline
