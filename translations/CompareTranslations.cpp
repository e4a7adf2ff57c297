// Lists the faults of translations, one a line, and exits with 1 if there are any.
// Usage: compare_translations EXTRACTED.ts LANGUAGE.ts...

#include "app/lessons/Language.h"
#include "app/lessons/RichText.h"

#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>
#include <QTextStream>
#include <QXmlStreamReader>

#include <algorithm>
#include <map>
#include <stdexcept>
#include <tuple>

namespace {

using namespace windfall::app;

struct Key {
    QString context;
    QString source;
    QString comment;

    friend bool operator<(const Key& a, const Key& b) {
        return std::tie(a.context, a.source, a.comment) < std::tie(b.context, b.source, b.comment);
    }
};

struct Translation {
    QStringList forms; ///< one, or one for each plural
    bool isPlural = false;
    bool isFinished = true;
};

using Messages = std::map<Key, Translation>;

void readMessage(QXmlStreamReader& xml, Key key, Messages& messages) {
    Translation translation{.forms = {}, .isPlural = xml.attributes().value("numerus") == u"yes"};
    while (xml.readNextStartElement()) {
        if (xml.name() == u"source") {
            key.source = xml.readElementText();
        } else if (xml.name() == u"comment") {
            key.comment = xml.readElementText();
        } else if (xml.name() == u"translation") {
            translation.isFinished = !xml.attributes().hasAttribute("type");
            if (!translation.isPlural) {
                translation.forms << xml.readElementText();
            }
            while (translation.isPlural && xml.readNextStartElement()) {
                translation.forms << xml.readElementText();
            }
        } else {
            xml.skipCurrentElement();
        }
    }
    messages[key] = translation;
}

Messages readMessages(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw std::runtime_error((path + ": " + file.errorString()).toStdString());
    }
    Messages messages;
    QXmlStreamReader xml(&file);
    QString context;
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"name") {
            context = xml.readElementText();
        } else if (xml.isStartElement() && xml.name() == u"message") {
            readMessage(xml, {context, {}, {}}, messages);
        }
    }
    if (xml.hasError() || messages.empty()) {
        throw std::runtime_error(
            (path + ": " + (xml.hasError() ? xml.errorString() : "It has no messages.")).toStdString());
    }
    return messages;
}

QStringList matchesIn(const QString& text, const QRegularExpression& pattern) {
    QStringList found;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
        found << match.captured();
    }
    found.sort();
    found.removeDuplicates();
    return found;
}

/// All that the program fills in, or reads back: %1, %L1, %n, a progress bar's %v and %m, {value},
/// *.windfall.
QStringList placeholdersIn(const QString& text) {
    static const QRegularExpression pattern(R"(%L?(\d+|n)|%[vmp]\b|(?<!\\)\{\w+\}|\*\.[\w-]+|;;)");
    return matchesIn(text, pattern);
}

/// Why the program would refuse it, or empty.
QString markupFaultOf(const QString& text) {
    static const QRegularExpression name(R"((?<=\{)[^}]*(?=\}))");
    Fillings fillings;
    for (const QString& each : matchesIn(text, name)) {
        fillings[each.trimmed()] = "1";
    }
    try {
        parseMarkup(text, fillings);
    } catch (const InputError& error) {
        return error.message();
    }
    return {};
}

QString faultOfForm(const Key& key, const QString& form, bool isSingular) {
    QStringList wanted = placeholdersIn(key.source);
    QStringList given = placeholdersIn(form);
    // The singular may say "one".
    for (QStringList* list : {&wanted, &given}) {
        list->removeIf([&](const QString& each) { return isSingular && each.endsWith(u'n'); });
    }
    if (given != wanted) {
        return "placeholders (" + wanted.join(u' ') + " became " + given.join(u' ') + ")";
    }
    // A term's symbol is a formula.
    const QString around = key.context.startsWith("term ") ? "$" : "";
    if (isDataContext(key.context) && markupFaultOf(around + key.source + around).isEmpty()) {
        if (const QString fault = markupFaultOf(around + form + around); !fault.isEmpty()) {
            return "markup (" + fault + ")";
        }
    }
    // A form parts the names of a slider's marks by semicolons.
    if (key.context.endsWith("Controls") && form.count(u';') != key.source.count(u';')) {
        return "number of names";
    }
    return {};
}

QString faultOf(const Key& key, const Translation& translation) {
    const auto isBlank = [](const QString& form) { return form.trimmed().isEmpty(); };
    if (!translation.isFinished || translation.forms.isEmpty() ||
        std::ranges::any_of(translation.forms, isBlank)) {
        return "unfinished";
    }
    for (qsizetype i = 0; i < translation.forms.size(); ++i) {
        if (QString fault = faultOfForm(key, translation.forms[i], i + 1 < translation.forms.size());
            !fault.isEmpty()) {
            return fault;
        }
    }
    return {};
}

QStringList faultsOf(const Messages& extracted, const QString& path) {
    const QString name = QFileInfo(path).fileName();
    const Messages messages = readMessages(path);
    QStringList faults;
    const auto note = [&](const Key& key, const QString& fault) {
        if (!fault.isEmpty()) {
            faults
                << QStringLiteral("%1: %2: [%3] %4").arg(name, fault, key.context, key.source.simplified());
        }
    };
    for (const auto& [key, original] : extracted) {
        const auto found = messages.find(key);
        if (found == messages.end()) {
            note(key, "missing");
        } else if (original.isPlural || !name.endsWith("_en.ts")) { // English needs only its plurals.
            note(key, faultOf(key, found->second));
        }
    }
    for (const auto& message : messages) {
        note(message.first, extracted.contains(message.first) ? "" : "stale");
    }
    return faults;
}

} // namespace

int main(int argc, char** argv) {
    if (argc < 3) {
        QTextStream(stderr) << "Usage: compare_translations EXTRACTED.ts LANGUAGE.ts...\n";
        return 2;
    }
    try {
        const Messages extracted = readMessages(QString::fromLocal8Bit(argv[1]));
        QStringList faults;
        for (int i = 2; i < argc; ++i) {
            faults << faultsOf(extracted, QString::fromLocal8Bit(argv[i]));
        }
        QTextStream out(stdout);
        for (const QString& fault : std::as_const(faults)) {
            out << fault << '\n';
        }
        out << extracted.size() << " messages, " << faults.size() << " faults\n";
        return faults.isEmpty() ? 0 : 1;
    } catch (const std::runtime_error& error) {
        QTextStream(stderr) << error.what() << '\n';
        return 2;
    }
}
