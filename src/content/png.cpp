#include "scanline/content/png.hpp"

#include "scanline/content/files.hpp"

#include <spng.h>

#include <fmt/format.h>
#include <memory>
#include <ranges>
#include <utility>
#include <zlib.h>

namespace scanline {
namespace {

using Context = std::unique_ptr<spng_ctx, decltype(&spng_ctx_free)>;

void require(int status, const std::filesystem::path& path, const std::string& failure) {
    if (status != 0 && status != SPNG_EOI) { // the last row reports the end of the image
        throw ContentError(path, failure + ": " + spng_strerror(status));
    }
}

int append(spng_ctx* /*context*/, void* bytes, void* data, std::size_t length) {
    static_cast<std::string*>(bytes)->append(static_cast<const char*>(data), length);
    return 0;
}

} // namespace

Canvas readPng(const std::filesystem::path& path) {
    return decodePng({path.string(), readFile(path, 256 * mebibyte)});
}

namespace {

/// The file must outlast it.
struct PngReader {
    PngReader(const Source& source, int largest) : file(source) {
        check(spng_set_chunk_limits(context.get(), 4 * mebibyte, 4 * mebibyte));
        check(spng_set_png_buffer(context.get(), file.text.data(), file.text.size()));
        spng_ihdr header{};
        check(spng_get_ihdr(context.get(), &header));
        if (std::cmp_greater(std::max(header.width, header.height), largest)) {
            throw ContentError(file.name,
                               fmt::format("the picture is {}x{}; the limit is {} pixels a side",
                                           header.width, header.height, largest));
        }
        size = {static_cast<int>(header.width), static_cast<int>(header.height)};
    }

    void check(int status) const {
        if (status != 0) {
            require(status, file.name, "this is not a usable PNG picture");
        }
    }

    const Source& file;
    Context context{spng_ctx_new(SPNG_CTX_IGNORE_ADLER32), spng_ctx_free};
    Size size;
};

} // namespace

Canvas decodePng(const Source& file, int largest) {
    const PngReader reader(file, largest);
    Canvas canvas(reader.size);
    reader.check(spng_decode_image(reader.context.get(), canvas.pixels().data(),
                                   canvas.pixels().size_bytes(), SPNG_FMT_RGBA8, SPNG_DECODE_TRNS));
    swapRedAndBlue(canvas.pixels());
    return canvas;
}

Sprite readSprite(const std::filesystem::path& path, Border border) {
    const Source file{path.string(), readFile(path, 256 * mebibyte)};
    const PngReader reader(file, largestSide);
    reader.check(spng_decode_image(reader.context.get(), nullptr, 0, SPNG_FMT_RGBA8,
                                   SPNG_DECODE_TRNS | SPNG_DECODE_PROGRESSIVE));
    return {reader.size, border, [&reader](int /*y*/, std::span<Pixel> row) {
                reader.check(spng_decode_row(reader.context.get(), row.data(), row.size_bytes()));
                swapRedAndBlue(row);
            }};
}

void writePng(const std::filesystem::path& path, const Canvas& canvas) {
    requireReplaceable(path, {"a PNG picture", ".png", "\x89PNG"});
    const auto check = [&path](int status) {
        require(status, path, "cannot be encoded");
    };
    const Context context(spng_ctx_new(SPNG_CTX_ENCODER), spng_ctx_free);
    spng_ihdr header{};
    header.width = static_cast<std::uint32_t>(canvas.size().width);
    header.height = static_cast<std::uint32_t>(canvas.size().height);
    header.bit_depth = 8;
    header.color_type = SPNG_COLOR_TYPE_TRUECOLOR_ALPHA;
    std::string bytes;
    check(spng_set_png_stream(context.get(), append, &bytes));
    check(spng_set_ihdr(context.get(), &header));
    // Flat colour packs well even so, at a tenth of the default's time.
    check(spng_set_option(context.get(), SPNG_IMG_COMPRESSION_LEVEL, 1));
    check(spng_set_option(context.get(), SPNG_IMG_COMPRESSION_STRATEGY, Z_RLE));
    check(spng_set_option(context.get(), SPNG_FILTER_CHOICE, SPNG_FILTER_CHOICE_UP));
    check(spng_encode_image(context.get(), nullptr, 0, SPNG_FMT_PNG,
                            SPNG_ENCODE_PROGRESSIVE | SPNG_ENCODE_FINALIZE));
    std::vector<Pixel> row;
    for (const auto pixels : canvas.pixels() | std::views::chunk(canvas.size().width)) {
        row.assign_range(pixels);
        swapRedAndBlue(row);
        check(spng_encode_row(context.get(), row.data(), std::span(row).size_bytes()));
    }
    writeFile(path, bytes);
}

} // namespace scanline
