#include "app/files/JsonFile.h"

#include "app/files/InputError.h"
#include "app/files/TextDecoding.h"

#include <QCoreApplication>
#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>
#include <set>
#include <sstream>

namespace windfall::app {
namespace {

/// A first pass that builds nothing, so that a file past a limit is refused before it costs memory.
class JsonChecker final : public nlohmann::json_sax<Json> {
    Q_DECLARE_TR_FUNCTIONS(JsonChecker)

public:
    JsonChecker(const std::string& text, QString file)
        : m_text(text), m_stream(text), m_file(std::move(file)) {}

    void check() { Json::sax_parse(m_stream, this, Json::input_format_t::json, true, true); }

    bool null() override { return true; }
    bool boolean(bool /*value*/) override { return true; }
    bool number_integer(number_integer_t /*value*/) override { return true; }
    bool number_unsigned(number_unsigned_t /*value*/) override { return true; }
    bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return true; }
    bool string(string_t& /*value*/) override { return true; }
    bool binary(binary_t& /*value*/) override { return true; }
    bool start_object(std::size_t /*size*/) override { return open(); }
    bool start_array(std::size_t /*size*/) override { return open(); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t& name) override {
        if (!m_keys.back().insert(name).second) {
            failHere(tr("“%1” is given twice.").arg(QString::fromStdString(name)));
        }
        if (m_keys.back().size() > maxJsonKeys) {
            failHere(tr("One object has too many names: the limit is %1.").arg(maxJsonKeys));
        }
        return true;
    }

    bool parse_error(std::size_t position, const std::string& token, const Json::exception& error) override {
        constexpr int numberOverflow = 406;
        if (error.id == numberOverflow) {
            failAt(position, tr("The number %1 is too large.").arg(QString::fromStdString(token)));
        }
        if (position > m_text.size()) {
            failAt(position, tr("The file ends too early: a closing bracket or quote is missing."));
        }
        const QRegularExpression controlCode(QStringLiteral("<U\\+00..>"));
        const QString found =
            QString::fromStdString(token).replace(controlCode, QStringLiteral(" ")).simplified().right(30);
        failAt(position, tr("This is not valid JSON near “%1”. Look for a missing or extra comma, quote or "
                            "bracket. Numbers take a decimal point, and quotes must be straight.")
                             .arg(found));
    }

private:
    bool open() {
        if (m_keys.size() == maxJsonDepth) {
            failHere(tr("Brackets are nested too deeply: the limit is %1 levels.").arg(maxJsonDepth));
        }
        m_keys.emplace_back();
        return true;
    }

    bool close() {
        m_keys.pop_back();
        return true;
    }

    [[noreturn]] void failHere(const QString& cause) {
        failAt(static_cast<std::size_t>(m_stream.tellg()), cause);
    }

    /// `position` counts the bytes read, the faulty one included.
    [[noreturn]] void failAt(std::size_t position, const QString& cause) const {
        const std::size_t before = std::clamp<std::size_t>(position, 1, m_text.size()) - 1;
        const auto line = 1 + std::ranges::count(std::string_view(m_text).substr(0, before), '\n');
        throw InputError(m_file, tr("line %1").arg(line), cause);
    }

    const std::string& m_text;
    std::istringstream m_stream;
    QString m_file;
    std::vector<std::set<std::string>> m_keys; ///< for each open bracket
};

} // namespace

QByteArray readBytes(const QString& path) {
    if (QFileInfo(path).isDir()) {
        throw InputError(path, {}, QCoreApplication::translate("JsonFile", "This is a folder, not a file."));
    }
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw InputError(
            path, {},
            QCoreApplication::translate("JsonFile", "The file cannot be read: %1.").arg(file.errorString()));
    }
    // A pipe reports no size, so the limit is also applied while reading.
    constexpr qint64 chunkBytes = 65536;
    QByteArray bytes;
    for (QByteArray chunk = file.read(chunkBytes); !chunk.isEmpty(); chunk = file.read(chunkBytes)) {
        bytes += chunk;
        if (std::max<qint64>(file.size(), bytes.size()) > maxFileBytes) {
            throw InputError(
                path, {},
                QCoreApplication::translate("JsonFile", "The file is too large: the limit is %1 MB.")
                    .arg(maxFileBytes / 1'000'000));
        }
    }
    return bytes;
}

Json parseJson(const QByteArray& bytes, const QString& file) {
    const QString decoded = decodeText(bytes);
    if (decoded.trimmed().isEmpty()) {
        throw InputError(file, {}, QCoreApplication::translate("JsonFile", "The file is empty."));
    }
    const std::string text = decoded.toStdString();
    JsonChecker(text, file).check();
    return Json::parse(text, nullptr, true, true);
}

} // namespace windfall::app
