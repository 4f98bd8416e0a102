#include "core/language/formula_mistakes.h"

#include "core/language/messages.h"

namespace svmx {
namespace {

QString joined(const std::vector<std::string>& names) {
    QStringList list;
    for (const std::string& name : names)
        list << fromUtf8(name);
    return list.join(", ");
}

} // namespace

QString describe(const FormulaMistake& mistake) {
    using enum FormulaMistake::Kind;
    const QString token = excerpt(fromUtf8(mistake.token));
    const QString position = QString::number(mistake.position + 1);
    switch (mistake.kind) {
    case empty:
        return Text::tr("The formula is empty.");
    case tooLong:
        return Text::tr("The formula is longer than %1 characters.").arg(longestFormula);
    case unknownName:
        return Text::tr("The formula has an unknown name, “%1”, at character %2. Its variables are %3.")
            .arg(token, position, joined(formulaVariables()));
    case unexpectedToken:
        return Text::tr("The formula cannot have “%1” at character %2.").arg(token, position);
    case unexpectedEnd:
        return Text::tr("The formula ends too soon.");
    case unclosedBracket:
        return Text::tr("The formula's bracket at character %1 is never closed.").arg(position);
    case wrongArgumentCount:
        break;
    }
    return Text::tr("The formula gives “%1”, at character %2, the wrong number of arguments.").arg(token, position);
}

QString formulaVocabulary() {
    return Text::tr("dot is x·z, dist is ‖x − z‖ and l1 is Σ|xᵢ − zᵢ|. Write ^ for a power. The functions are %1.")
        .arg(joined(formulaFunctions()));
}

} // namespace svmx
