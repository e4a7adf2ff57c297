#include "app/files/TextDecoding.h"

#include <QStringDecoder>

namespace windfall::app {
namespace {

/// Windows-1252 is Latin-1 but for 0x80 to 0x9F. Qt 6.4 decodes it only when built with ICU.
QString fromWindows1252(const QByteArray& bytes) {
    constexpr std::u16string_view from0x80 = u"€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ";
    QString text = QString::fromLatin1(bytes);
    for (QChar& character : text) {
        if (character.unicode() >= 0x80 && character.unicode() < 0xA0) {
            character = from0x80[character.unicode() - 0x80];
        }
    }
    return text;
}

QStringConverter::Encoding guessEncoding(const QByteArray& bytes) {
    if (const auto marked = QStringConverter::encodingForData(bytes)) {
        return *marked;
    }
    // Without a byte-order mark, UTF-16 shows by the zero half of its first character.
    if (bytes.size() >= 2 && (bytes[0] == '\0') != (bytes[1] == '\0')) {
        return bytes[0] == '\0' ? QStringConverter::Utf16BE : QStringConverter::Utf16LE;
    }
    return QStringConverter::Utf8;
}

/// In one pass: QString::replace() moves the rest of the text again for every few matches.
void unifyLineEnds(QString& text) {
    if (!text.contains(u'\r')) {
        return;
    }
    QChar* next = text.data();
    bool afterReturn = false;
    for (const QChar character : std::as_const(text)) {
        if (character != u'\n' || !afterReturn) {
            *next++ = character == u'\r' ? QChar(u'\n') : character;
        }
        afterReturn = character == u'\r';
    }
    text.truncate(next - text.constData());
}

} // namespace

QString decodeText(const QByteArray& bytes) {
    const QStringConverter::Encoding encoding = guessEncoding(bytes);
    QStringDecoder decoder(encoding);
    QString text = decoder(bytes);
    if (decoder.hasError() && encoding == QStringConverter::Utf8) {
        text = fromWindows1252(bytes);
    }
    unifyLineEnds(text);
    return text;
}

} // namespace windfall::app
