#include "app/lessons/SharedFile.h"

#include "app/files/AtomicFile.h"
#include "app/files/InputError.h"
#include "app/files/JsonNode.h"
#include "app/files/TextDecoding.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace windfall::app {
namespace {

class Words {
    Q_DECLARE_TR_FUNCTIONS(SharedFile)
};

void requireSize(const QString& path, qint64 bytes, qint64 mostBytes) {
    if (bytes > mostBytes) {
        throw InputError(path, {},
                         Words::tr("The file is too large: the limit is %1 MB.").arg(mostBytes / 1'000'000));
    }
}

} // namespace

bool isSharedFile(const QString& path, QStringView suffix, const QString& type) {
    const QFileInfo info(path);
    if (info.fileName().contains(suffix, Qt::CaseInsensitive)) {
        return !info.isDir();
    }
    // Looking into a pipe would use up what it holds.
    QFile file(path);
    if (!info.isFile() || !file.open(QIODevice::ReadOnly)) {
        return false;
    }
    constexpr qint64 headBytes = 256;
    static const QRegularExpression marker("\"windfall\"\\s*:\\s*\"([a-z-]+)\"");
    return marker.match(decodeText(file.read(headBytes))).captured(1) == type;
}

Json readSharedFile(const QString& path, const QString& type, int newestFormat, qint64 mostBytes) {
    requireSize(path, QFileInfo(path).size(), mostBytes);
    const QByteArray bytes = readBytes(path);
    requireSize(path, bytes.size(), mostBytes);
    Json document = parseJson(bytes, path);
    const JsonNode root(document, path);
    if (!document.is_object() || root.textOr("windfall").trimmed().compare(type, Qt::CaseInsensitive) != 0) {
        root.fail(type == u"lesson" ? Words::tr("This is not a Windfall lesson file.")
                                    : Words::tr("This is not a Windfall hand-in."));
    }
    root.formatVersion(newestFormat);
    return document;
}

void saveBytes(const QString& path, const QByteArray& bytes) {
    const QString problem =
        writeAtomically(path, {bytes.constData(), static_cast<std::size_t>(bytes.size())});
    if (!problem.isEmpty()) {
        throw InputError(path, {}, Words::tr("The file cannot be saved: %1.").arg(problem));
    }
}

void saveSharedFile(const QString& path, const Json& document, qint64 mostBytes) {
    const std::string text = document.dump(1, '\t', false, Json::error_handler_t::replace) + '\n';
    requireSize(path, std::ssize(text), mostBytes);
    saveBytes(path, QByteArray::fromStdString(text));
}

QString fileNameFor(const QString& words, QStringView suffix) {
    constexpr qsizetype longest = 60; // characters, each of up to three of a name's 255 bytes
    static const QRegularExpression unsafe(R"([^\p{L}\p{M}\p{N}’ _-]+)");
    static const QRegularExpression device(R"(^(con|prn|aux|nul|com\d|lpt\d)$)",
                                           QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression likeAnOption("^[- ]+");
    QString name = QString(words).replace(unsafe, " ").remove(likeAnOption).simplified().left(longest);
    if (!name.isEmpty() && name.back().isHighSurrogate()) {
        name.chop(1);
    }
    if (name.isEmpty() || device.match(name).hasMatch()) {
        name.prepend("Windfall ");
    }
    return name.trimmed() + suffix.toString();
}

} // namespace windfall::app
