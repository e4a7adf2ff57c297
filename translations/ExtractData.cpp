// Writes the text of the built-in lessons and scenes as a Qt Linguist file. Usage: extract_data OUTPUT.ts
// It runs the program's own readers and notes what they ask to have translated, so it can miss nothing.

#include "app/files/InputError.h"
#include "app/lessons/Course.h"
#include "app/lessons/Glossary.h"
#include "app/lessons/Language.h"
#include "app/playgrounds/Playground.h"
#include "app/stage/StageReader.h"

#include <QDirIterator>
#include <QSaveFile>
#include <QTextStream>
#include <QTranslator>
#include <QXmlStreamWriter>

#include <map>

namespace {

using namespace windfall::app;

/// For each context, its texts in the order of reading.
using Texts = std::map<QString, QStringList>;

class Recorder final : public QTranslator {
public:
    explicit Recorder(Texts& texts) : m_texts(texts) {}

    [[nodiscard]] bool isEmpty() const override { return false; }

    QString translate(const char* context, const char* source, const char* /*disambiguation*/,
                      int /*count*/) const override {
        if (isDataContext(context) && !m_texts[context].contains(source)) {
            m_texts[context] << source;
        }
        return {};
    }

private:
    Texts& m_texts;
};

Texts collectTexts() {
    Texts texts;
    Recorder recorder(texts);
    QCoreApplication::installTranslator(&recorder);
    readCourse();
    Glossary::builtIn();
    readPlaygrounds();
    for (QDirIterator scenes(":/", {"*.windfall"}, QDir::Files, QDirIterator::Subdirectories);
         scenes.hasNext();) {
        readStage(readSceneFile(scenes.next()), translateLabel);
    }
    texts["scenes"].sort();
    return texts;
}

bool writeTexts(const Texts& texts, const QString& path) {
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly)) {
        return false;
    }
    QXmlStreamWriter xml(&file);
    xml.setAutoFormatting(true);
    xml.setAutoFormattingIndent(1);
    xml.writeStartDocument();
    xml.writeDTD("<!DOCTYPE TS>");
    xml.writeStartElement("TS");
    xml.writeAttribute("version", "2.1");
    for (const auto& [context, sources] : texts) {
        xml.writeStartElement("context");
        xml.writeTextElement("name", context);
        for (const QString& source : sources) {
            xml.writeStartElement("message");
            xml.writeTextElement("source", source);
            xml.writeEndElement();
        }
        xml.writeEndElement();
    }
    xml.writeEndDocument();
    return file.commit();
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const QString path = QCoreApplication::arguments().value(1);
    try {
        if (writeTexts(collectTexts(), path)) {
            return 0;
        }
        QTextStream(stderr) << "Cannot write " << path << '\n';
    } catch (const InputError& error) {
        QTextStream(stderr) << error.message() << '\n';
    }
    return 1;
}
