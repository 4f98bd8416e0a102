<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>Lessons</name>
    <message>
        <source>Three blobs and SVC&apos;s parameters</source>
        <translation>Tres nubes y los parámetros de SVC</translation>
    </message>
    <message>
        <source>Many lines separate the data; which is best?</source>
        <translation>Muchas rectas separan los datos: ¿cuál es la mejor?</translation>
    </message>
    <message>
        <source>This line gets every point right, and so do many others. Drag its round handles to find a few. Which would you trust most with a new point?</source>
        <translation>Esta recta acierta todos los puntos, y muchas otras también. Arrastra sus tiradores redondos para encontrar algunas. ¿De cuál te fiarías más con un punto nuevo?</translation>
    </message>
    <message>
        <source>Only support vectors matter</source>
        <translation>Solo importan los vectores de soporte</translation>
    </message>
    <message>
        <source>Solving w, b and α by hand</source>
        <translation>Calcular w, b y α a mano</translation>
    </message>
    <message>
        <source>One outlier, and what C does</source>
        <translation>Un punto atípico y el efecto de C</translation>
    </message>
    <message>
        <source>Slack, hinge loss, primal and dual</source>
        <translation>Holgura, pérdida bisagra, primal y dual</translation>
    </message>
    <message>
        <source>The kernel trick: circles and XOR</source>
        <translation>El truco del kernel: círculos y XOR</translation>
    </message>
    <message>
        <source>Gamma against C</source>
        <translation>Gamma frente a C</translation>
    </message>
    <message>
        <source>Overfitting, against the Bayes boundary</source>
        <translation>El sobreajuste frente a la frontera de Bayes</translation>
    </message>
    <message>
        <source>Why scaling matters, on the penguins</source>
        <translation>Por qué importa la escala, con los pingüinos</translation>
    </message>
    <message>
        <source>Real penguins: bill length in millimetres, body mass in grams. The species look easy to tell apart. Why are the boundaries level, and one species missing?</source>
        <translation>Pingüinos reales: longitud del pico en milímetros y masa en gramos. Las especies parecen fáciles de distinguir. ¿Por qué las fronteras son horizontales y falta una especie?</translation>
    </message>
    <message>
        <source>96&#xa0;%, with less than half the support vectors. The mean and deviation come from the training points alone, so that the test stays honest.</source>
        <translation>96&#xa0;%, con menos de la mitad de vectores de soporte. La media y la desviación salen solo de los puntos de entrenamiento, para que la prueba siga siendo honesta.</translation>
    </message>
    <message>
        <source>Choosing by cross-validation</source>
        <translation>Elegir por validación cruzada</translation>
    </message>
    <message>
        <source>Many classes, and unbalanced ones</source>
        <translation>Muchas clases, y clases desequilibradas</translation>
    </message>
    <message>
        <source>With five classes, how many two-class SVMs are trained? Choose a pair to see its own line. Does the whole of that line show in the final picture?</source>
        <translation>Con cinco clases, ¿cuántas SVM de dos clases se entrenan? Elige un par para ver su propia recta. ¿Aparece toda esa recta en el dibujo final?</translation>
    </message>
    <message>
        <source>In the hatched triangle, each class wins exactly one vote. Who gets it? Move the mouse there to read the votes, then break the ties.</source>
        <translation>En el triángulo rayado, cada clase gana exactamente un voto. ¿Quién se lo queda? Lleva allí el ratón para leer los votos y luego deshaz los empates.</translation>
    </message>
    <message>
        <source>Class 0, only because it comes first. Breaking ties adds up the decision values instead, and the three regions meet inside the triangle.</source>
        <translation>La clase 0, solo por ser la primera. Al deshacer los empates se suman los valores de decisión, y las tres regiones se encuentran dentro del triángulo.</translation>
    </message>
    <message>
        <source>One class is ten times as large, and the model is right 91&#xa0;% of the time. Is that good? Look at the confusion matrix, then balance the class weights.</source>
        <translation>Una clase es diez veces mayor, y el modelo acierta el 91&#xa0;% de las veces. ¿Es eso bueno? Mira la matriz de confusión y luego equilibra los pesos de las clases.</translation>
    </message>
    <message>
        <source>bill length (mm)</source>
        <translation>longitud del pico (mm)</translation>
    </message>
    <message>
        <source>body mass (g)</source>
        <translation>masa corporal (g)</translation>
    </message>
    <message>
        <source>Here are 150 points in three classes. Where would you draw straight boundaries between them, and how many two-class classifiers would that take?</source>
        <translation>Aquí hay 150 puntos de tres clases. ¿Por dónde trazarías fronteras rectas entre ellas, y cuántos clasificadores de dos clases harían falta?</translation>
    </message>
    <message>
        <source>A support vector machine (SVM) separates two classes, so scikit-learn&apos;s SVC trains one for each pair, three in all, and lets them vote.</source>
        <translation>Una máquina de vectores de soporte (SVM) separa dos clases, así que el SVC de scikit-learn entrena una por cada par, tres en total, y las hace votar.</translation>
    </message>
    <message>
        <source>Each boundary has a *margin*, the band between the dashed lines. Only the 7 ringed points, the *support vectors*, hold it in place. $C$ is the price of entering it. Predict what happens as $C$ goes from 0.1 to 1000, then try it.</source>
        <translation>Cada frontera tiene un *margen*, la banda entre las líneas discontinuas. Solo lo sostienen los 7 puntos con anillo, los *vectores de soporte*. $C$ es el precio de entrar en él. Predice qué pasa cuando $C$ va de 0.1 a 1000 y luego pruébalo.</translation>
    </message>
    <message>
        <source>Nothing changes, because no point needs to enter a margin. Only a much smaller $C$ makes it worth widening the margins over the points.</source>
        <translation>No cambia nada, porque ningún punto necesita entrar en un margen. Solo con un $C$ mucho menor compensa ensanchar los márgenes sobre los puntos.</translation>
    </message>
    <message>
        <source>Now the blobs overlap. As you raise $C$ from 0.001, will the margins widen or narrow? Will there be more support vectors or fewer?</source>
        <translation>Ahora las nubes se solapan. Al subir $C$ desde 0.001, ¿los márgenes se ensanchan o se estrechan? ¿Habrá más vectores de soporte o menos?</translation>
    </message>
    <message>
        <source>They narrow, and the support vectors fall from 107 to about two dozen. A thin ring marks a point that falls short of its margin, which a high $C$ makes expensive. Its weight in the model, $\alpha$, has reached its cap, $C$.</source>
        <translation>Se estrechan, y los vectores de soporte bajan de 107 a unas dos docenas. Un anillo fino señala un punto que no llega a su margen, algo que un $C$ alto encarece. Su peso en el modelo, $\alpha$, ha alcanzado su tope, $C$.</translation>
    </message>
    <message>
        <source>The *kernel* $K(x,z)$ measures how alike two points are, and decides which shapes a boundary can take. Try linear, poly, rbf and sigmoid. With rbf, $K(x,z) = e^{-\gamma\|x-z\|^2}$. What does a large $\gamma$ do?</source>
        <translation>El *kernel* $K(x,z)$ mide cuánto se parecen dos puntos y decide qué formas puede tomar una frontera. Prueba linear, poly, rbf y sigmoid. Con rbf, $K(x,z) = e^{-\gamma\|x-z\|^2}$. ¿Qué hace un $\gamma$ grande?</translation>
    </message>
    <message>
        <source>It makes $K$ fade within a short distance, about $1/\sqrt{\gamma}$. At $\gamma = 10$ nearly every point is a support vector, and the regions break up into islands.</source>
        <translation>Hace que $K$ se apague a poca distancia, cerca de $1/\sqrt{\gamma}$. Con $\gamma = 10$ casi todos los puntos son vectores de soporte, y las regiones se rompen en islas.</translation>
    </message>
    <message>
        <source>The one that stays furthest from both classes. A line that grazes a point can misclassify a new point that differs only slightly from it.</source>
        <translation>De la que queda más lejos de ambas clases. Una recta que roza un punto puede clasificar mal otro que sea solo un poco distinto.</translation>
    </message>
    <message>
        <source>Write the line as $f(x) = w \cdot x + b = 0$, with its margins at $f = \pm 1$. Drag the diamond to widen the margin, and turn the line, without letting any point inside. How low can you get $\tfrac{1}{2}\|w\|^2$? Then reveal the optimum.</source>
        <translation>Escribe la recta como $f(x) = w \cdot x + b = 0$, con sus márgenes en $f = \pm 1$. Arrastra el rombo para ensanchar el margen y gira la recta, sin dejar que entre ningún punto. ¿Hasta dónde logras bajar $\tfrac{1}{2}\|w\|^2$? Después muestra el óptimo.</translation>
    </message>
    <message>
        <source>The margin is $2/\|w\|$ wide, so the smallest $\tfrac{1}{2}\|w\|^2$ is the widest margin. The optimum is 0.154, for a width of 3.61.</source>
        <translation>El margen mide $2/\|w\|$, así que el menor $\tfrac{1}{2}\|w\|^2$ es el margen más ancho. El óptimo es 0.154, con una anchura de 3.61.</translation>
    </message>
    <message>
        <source>The ringed points touch the margin. What is the angle between $w$ and the boundary? Drag a ringed point towards the other class: what happens to the width?</source>
        <translation>Los puntos con anillo tocan el margen. ¿Qué ángulo forman $w$ y la frontera? Arrastra un punto con anillo hacia la otra clase: ¿qué le pasa a la anchura?</translation>
    </message>
    <message>
        <source>$w$ is perpendicular to the boundary. The margin narrows and $\|w\|$ grows, because $f$ must climb from $-1$ to $+1$ in less room.</source>
        <translation>$w$ es perpendicular a la frontera. El margen se estrecha y $\|w\|$ crece, porque $f$ debe subir de $-1$ a $+1$ en menos espacio.</translation>
    </message>
    <message>
        <source>Drag a point that has no ring, keeping it on its own side of the margin. Will the boundary move? Then drag one that has a ring.</source>
        <translation>Arrastra un punto sin anillo, sin sacarlo de su lado del margen. ¿Se moverá la frontera? Después arrastra uno con anillo.</translation>
    </message>
    <message>
        <source>Training gives each point a weight $\alpha \ge 0$. Points clear of the margin get $\alpha = 0$, and no say at all. Those with $\alpha &gt; 0$ are the support vectors, and are ringed: move one off the dashed line and the boundary changes.</source>
        <translation>El entrenamiento da a cada punto un peso $\alpha \ge 0$. Los que quedan fuera del margen reciben $\alpha = 0$ y no influyen en nada. Los de $\alpha &gt; 0$ son los vectores de soporte y llevan anillo: aparta uno de la línea del margen y la frontera cambia.</translation>
    </message>
    <message>
        <source>Every support vector is ringed: boldly if it lies on the margin, thinly if it falls short of it. Predict what this boundary will look like when only they are left of the 120 points, then remove all the others.</source>
        <translation>Todo vector de soporte lleva anillo: grueso si está sobre el margen, fino si no llega a él. Predice cómo quedará esta frontera cuando de los 120 puntos solo queden ellos, y luego quita los demás.</translation>
    </message>
    <message>
        <source>It stays exactly where it was. The model is its support vectors, their $\alpha$ and $b$; the other points only had to be checked.</source>
        <translation>Se queda exactamente donde estaba. El modelo son sus vectores de soporte, sus $\alpha$ y $b$; los demás puntos solo había que comprobarlos.</translation>
    </message>
    <message>
        <source>The star&apos;s class is the sign of $f(x) = \sum_i \alpha_i y_i K(x_i, x) + b$. Here $y_i = \pm 1$ is a point&apos;s class, and the kernel $K(x,z) = e^{-\gamma\|x-z\|^2}$ says how alike two points are. Drag the star. Which support vectors have most say? What is left far from them all?</source>
        <translation>La clase de la estrella es el signo de $f(x) = \sum_i \alpha_i y_i K(x_i, x) + b$. Aquí $y_i = \pm 1$ es la clase de un punto, y el kernel $K(x,z) = e^{-\gamma\|x-z\|^2}$ dice cuánto se parecen dos puntos. Mueve la estrella. ¿Qué vectores de soporte pesan más? ¿Qué queda lejos de todos?</translation>
    </message>
    <message>
        <source>Those that are near and have a large $\alpha$. Far away every $K$ falls to 0, and $f(x)$ is just the intercept $b$.</source>
        <translation>Los cercanos con un $\alpha$ grande. Lejos, todos los $K$ caen a 0 y $f(x)$ se queda en el término independiente $b$.</translation>
    </message>
    <message>
        <source>Class $y = -1$ has $(1, 1)$ and $(2, 0)$; class $y = +1$ has $(2, 3)$. With a *hard* margin, which no point may enter, which points are support vectors? For those, $y\,(w \cdot x + b) = 1$. Find $w$ and $b$.</source>
        <translation>La clase $y = -1$ tiene $(1, 1)$ y $(2, 0)$; la clase $y = +1$ tiene $(2, 3)$. Con un margen *duro*, en el que no puede entrar ningún punto, ¿cuáles son vectores de soporte? En ellos, $y\,(w \cdot x + b) = 1$. Halla $w$ y $b$.</translation>
    </message>
    <message>
        <source>The classes come closest at $(1, 1)$ and $(2, 3)$, so $w = a\,(1, 2)$. From $3a + b = -1$ and $8a + b = 1$ come $w = (\tfrac{2}{5}, \tfrac{4}{5})$ and $b = -\tfrac{11}{5}$.</source>
        <translation>Las clases están más cerca en $(1, 1)$ y $(2, 3)$, así que $w = a\,(1, 2)$. De $3a + b = -1$ y $8a + b = 1$ salen $w = (\tfrac{2}{5}, \tfrac{4}{5})$ y $b = -\tfrac{11}{5}$.</translation>
    </message>
    <message>
        <source>Each point has a weight $\alpha_i \ge 0$, which is 0 unless it is a support vector. Find all three from $w = \sum_i \alpha_i y_i x_i$ and $\sum_i \alpha_i y_i = 0$, with $w = (\tfrac{2}{5}, \tfrac{4}{5})$.</source>
        <translation>Cada punto tiene un peso $\alpha_i \ge 0$, que es 0 si no es vector de soporte. Halla los tres a partir de $w = \sum_i \alpha_i y_i x_i$ y $\sum_i \alpha_i y_i = 0$, con $w = (\tfrac{2}{5}, \tfrac{4}{5})$.</translation>
    </message>
    <message>
        <source>$(2, 0)$ is clear of the margin, so its $\alpha$ is 0. The other two are equal, and $\alpha\,(1, 2) = w$ gives $\alpha = \tfrac{2}{5}$.</source>
        <translation>$(2, 0)$ está fuera del margen, así que su $\alpha$ es 0. Los otros dos son iguales, y $\alpha\,(1, 2) = w$ da $\alpha = \tfrac{2}{5}$.</translation>
    </message>
    <message>
        <source>Here four points lie on the margin, where three would be enough. The line is unique. Are the $\alpha$?</source>
        <translation>Aquí hay cuatro puntos sobre el margen, cuando bastarían tres. La recta es única. ¿Lo son los $\alpha$?</translation>
    </message>
    <message>
        <source>No. $w = (-2, 2)$ and $b = 1$ in any case, but four $\alpha$ have to meet only three equations, so weight can shift between the points. The labels show one solution.</source>
        <translation>No. $w = (-2, 2)$ y $b = 1$ en todo caso, pero cuatro $\alpha$ solo deben cumplir tres ecuaciones, así que el peso puede pasar de unos puntos a otros. Las etiquetas muestran una solución.</translation>
    </message>
    <message>
        <source>One point of class A has strayed next to class B, and $C = 1000$. What has that one point done to the margin, which was 3.61 wide without it?</source>
        <translation>Un punto de la clase A se ha ido junto a la clase B, y $C = 1000$. ¿Qué le ha hecho ese único punto al margen, que sin él medía 3.61?</translation>
    </message>
    <message>
        <source>It has squeezed it to less than a fifth. With so high a $C$, even a thin margin is cheaper than letting a point inside.</source>
        <translation>Lo ha reducido a menos de la quinta parte. Con un $C$ tan alto, hasta un margen estrecho sale más barato que dejar entrar un punto.</translation>
    </message>
    <message>
        <source>Lower $C$. Will the SVM give up on the outlier? Do you prefer the boundary that you get at $C = 0.1$?</source>
        <translation>Baja $C$. ¿Renunciará la SVM al punto atípico? ¿Prefieres la frontera que sale con $C = 0.1$?</translation>
    </message>
    <message>
        <source>It misclassifies the outlier, and wins back a wide margin for the other 14 points. Beware: chapter 9 of *An Introduction to Statistical Learning* (ISLR) writes $C$ for a *budget* of violations, so its $C$ runs the other way.</source>
        <translation>Clasifica mal el punto atípico y recupera un margen ancho para los otros 14. Cuidado: el capítulo 9 de *An Introduction to Statistical Learning* (ISLR) llama $C$ a un *presupuesto* de infracciones, así que su $C$ va al revés.</translation>
    </message>
    <message>
        <source>The labels are the weights $\alpha$. Drag the outlier deeper into class B, so that it falls further short of its margin. Does its $\alpha$ grow?</source>
        <translation>Las etiquetas son los pesos $\alpha$. Arrastra el punto atípico más adentro de la clase B, para que le falte más hasta su margen. ¿Crece su $\alpha$?</translation>
    </message>
    <message>
        <source>No: $\alpha$ cannot exceed $C$. That cap on each point&apos;s weight limits the harm that one wrong label can do.</source>
        <translation>No: $\alpha$ no puede superar $C$. Ese tope al peso de cada punto limita el daño que puede hacer una etiqueta equivocada.</translation>
    </message>
    <message>
        <source>A point&apos;s *slack*, $\xi = \max(0, 1 - y f(x))$, is how far $f$ falls short of the margin there. The segments show it as a distance, of length $\xi/\|w\|$. Can a correctly classified point have slack? Rest the mouse on a few.</source>
        <translation>La *holgura* de un punto, $\xi = \max(0, 1 - y f(x))$, es lo que le falta allí a $f$ para llegar al margen. Los segmentos la muestran como distancia, de longitud $\xi/\|w\|$. ¿Puede tener holgura un punto bien clasificado? Deja el ratón sobre algunos.</translation>
    </message>
    <message>
        <source>Yes. $\xi$ is between 0 and 1 on the right side but inside the margin, and above 1 on the wrong side.</source>
        <translation>Sí. $\xi$ está entre 0 y 1 en el lado correcto pero dentro del margen, y pasa de 1 en el lado equivocado.</translation>
    </message>
    <message>
        <source>Training minimises $\tfrac{1}{2}\|w\|^2 + C \sum_i \xi_i$, not the number of errors. Go from $C = 1$ to $C = 100$. Must the training errors fall?</source>
        <translation>El entrenamiento minimiza $\tfrac{1}{2}\|w\|^2 + C \sum_i \xi_i$, no el número de errores. Pasa de $C = 1$ a $C = 100$. ¿Tienen que bajar los errores de entrenamiento?</translation>
    </message>
    <message>
        <source>No: here they rise from 2 to 3, while the total slack falls. Slack, also called the *hinge loss*, is a convex stand-in that is never less than the count of errors.</source>
        <translation>No: aquí suben de 2 a 3, mientras la holgura total baja. La holgura, o *pérdida bisagra*, es un sustituto convexo que nunca queda por debajo del número de errores.</translation>
    </message>
    <message>
        <source>That was the *primal* problem. The solver works on its *dual*, which has one $\alpha$ for each point and no $w$, and raises the dual&apos;s objective two $\alpha$ at a time. Can it ever pass the primal&apos;s?</source>
        <translation>Ese era el problema *primal*. El algoritmo trabaja con su *dual*, que tiene un $\alpha$ por punto y ningún $w$, y sube el objetivo del dual moviendo dos $\alpha$ cada vez. ¿Puede llegar a superar al del primal?</translation>
    </message>
    <message>
        <source>Never: every dual value is a lower bound on every primal value. Press play: they meet at 6.03, and that closed gap is the proof of optimality.</source>
        <translation>Nunca: todo valor del dual es una cota inferior de todo valor del primal. Pulsa reproducir: se encuentran en 6.03, y esa brecha cerrada demuestra que es el óptimo.</translation>
    </message>
    <message>
        <source>One class surrounds the other. Is there any $C$ for which a straight line does well? What new coordinate would tell the classes apart?</source>
        <translation>Una clase rodea a la otra. ¿Hay algún $C$ con el que una recta funcione bien? ¿Qué coordenada nueva distinguiría las clases?</translation>
    </message>
    <message>
        <source>No: any line leaves much of the outer ring on the inner one&apos;s side. The squared distance from the centre, $x_1^2 + x_2^2$, would separate them at once.</source>
        <translation>No: cualquier recta deja buena parte del anillo exterior del lado del interior. La distancia al centro al cuadrado, $x_1^2 + x_2^2$, las separaría de inmediato.</translation>
    </message>
    <message>
        <source>The kernel $K(x,z) = (x \cdot z)^2$ is the inner product of the *features* $\varphi(x) = (x_1^2, x_2^2, \sqrt{2}\,x_1 x_2)$. Turn that space until you see the plane edge on. What is the plane, back in the original picture?</source>
        <translation>El kernel $K(x,z) = (x \cdot z)^2$ es el producto escalar de las *características* $\varphi(x) = (x_1^2, x_2^2, \sqrt{2}\,x_1 x_2)$. Gira ese espacio hasta ver el plano de canto. ¿Qué es ese plano en el dibujo original?</translation>
    </message>
    <message>
        <source>An ellipse. The SVM is still linear, but in feature space. The trick is that training needs only $K(x,z)$, never the features themselves.</source>
        <translation>Una elipse. La SVM sigue siendo lineal, pero en el espacio de características. El truco es que el entrenamiento solo necesita $K(x,z)$, nunca las características.</translation>
    </message>
    <message>
        <source>XOR: no line separates these four points. With $K(x,z) = (1 + x \cdot z)^d$, what is the lowest degree $d$ that does? What is $f(x)$ then?</source>
        <translation>XOR: ninguna recta separa estos cuatro puntos. Con $K(x,z) = (1 + x \cdot z)^d$, ¿cuál es el menor grado $d$ que lo consigue? ¿Cuál es entonces $f(x)$?</translation>
    </message>
    <message>
        <source>Degree 2, which brings in the product $x_1 x_2$. Every $\alpha$ is $\tfrac{1}{8}$, $b = 0$ and $f(x) = -x_1 x_2$.</source>
        <translation>El grado 2, que aporta el producto $x_1 x_2$. Todos los $\alpha$ valen $\tfrac{1}{8}$, $b = 0$ y $f(x) = -x_1 x_2$.</translation>
    </message>
    <message>
        <source>This matrix holds $K(x,z) = e^{-\gamma\|x-z\|^2}$ for every two points, and is all that training sees of where they are. What will it look like with a very small $\gamma$, and with a very large one?</source>
        <translation>Esta matriz contiene $K(x,z) = e^{-\gamma\|x-z\|^2}$ para cada dos puntos, y es todo lo que el entrenamiento ve de dónde están. ¿Qué aspecto tendrá con un $\gamma$ muy pequeño, y con uno muy grande?</translation>
    </message>
    <message>
        <source>Nearly all ones, then nearly the identity: every point is like every other, or like none. A useful $\gamma$ lies between.</source>
        <translation>Casi todo unos, y luego casi la identidad: cada punto se parece a todos, o a ninguno. Un $\gamma$ útil está en medio.</translation>
    </message>
    <message>
        <source>In $K(x,z) = e^{-\gamma\|x-z\|^2}$, a point reaches about $1/\sqrt{\gamma}$. *Cross-validated* accuracy is measured on points that were left out of the fit. Raise $\gamma$ from 0.1 to 100. What will each accuracy do?</source>
        <translation>En $K(x,z) = e^{-\gamma\|x-z\|^2}$, un punto alcanza cerca de $1/\sqrt{\gamma}$. La exactitud en *validación cruzada* se mide con puntos que se dejaron fuera del ajuste. Sube $\gamma$ de 0.1 a 100. ¿Qué hará cada exactitud?</translation>
    </message>
    <message>
        <source>Training accuracy climbs from 86&#xa0;% to 99&#xa0;%. Cross-validated accuracy is 94&#xa0;% at $\gamma = 1$, and falls to 89&#xa0;% as the boundary starts to wrap single points. The hollow test points take no part in choosing.</source>
        <translation>La de entrenamiento sube del 86&#xa0;% al 99&#xa0;%. La de validación cruzada es del 94&#xa0;% con $\gamma = 1$ y cae al 89&#xa0;% cuando la frontera empieza a rodear puntos sueltos. Los puntos de prueba, huecos, no intervienen en la elección.</translation>
    </message>
    <message>
        <source>With $\gamma = 0.1$ the boundary is nearly straight. Can $C$ alone make it follow the moons?</source>
        <translation>Con $\gamma = 0.1$ la frontera es casi recta. ¿Puede $C$ por sí solo hacer que siga las lunas?</translation>
    </message>
    <message>
        <source>Yes: at $C = 1000$ the cross-validated accuracy is 94&#xa0;% again. Wide bumps can make a bend if their weights are large and cancel, and $C$ is the cap on those weights.</source>
        <translation>Sí: con $C = 1000$ la exactitud en validación cruzada vuelve al 94&#xa0;%. Unas campanas anchas pueden formar una curva si sus pesos son grandes y se cancelan, y $C$ es el tope de esos pesos.</translation>
    </message>
    <message>
        <source>Each row is a value of $C$ and each column a value of $\gamma$. Where does the model underfit, and where does it overfit? Click a plot to see it large.</source>
        <translation>Cada fila es un valor de $C$ y cada columna un valor de $\gamma$. ¿Dónde se queda corto el modelo y dónde sobreajusta? Pulsa un gráfico para verlo en grande.</translation>
    </message>
    <message>
        <source>It underfits at the top left and overfits at the bottom right. Both parameters add flexibility, so more of one calls for less of the other, and they must be tuned together.</source>
        <translation>Se queda corto arriba a la izquierda y sobreajusta abajo a la derecha. Ambos parámetros dan flexibilidad, así que más de uno pide menos del otro, y hay que ajustarlos juntos.</translation>
    </message>
    <message>
        <source>This model makes no error on its training points. The hollow points were kept back to test it. Is it a good model?</source>
        <translation>Este modelo no comete ningún error en sus puntos de entrenamiento. Los puntos huecos se reservaron para probarlo. ¿Es un buen modelo?</translation>
    </message>
    <message>
        <source>No: it is wrong on 24&#xa0;% of the test points. The classes overlap, so even the best possible classifier errs on new points: that is the *Bayes error*. This one has learnt the noise, and does far worse.</source>
        <translation>No: falla en el 24&#xa0;% de los puntos de prueba. Las clases se solapan, así que hasta el mejor clasificador posible se equivoca con puntos nuevos: es el *error de Bayes*. Este ha aprendido el ruido y lo hace mucho peor.</translation>
    </message>
    <message>
        <source>Choose $\gamma$ by cross-validation, which uses only the training points. Then show the answer, to look at the test points once, and at the best boundary there can be.</source>
        <translation>Elige $\gamma$ por validación cruzada, que solo usa los puntos de entrenamiento. Después muestra la respuesta, para mirar una sola vez los puntos de prueba y la mejor frontera posible.</translation>
    </message>
    <message>
        <source>Values near $\gamma = 0.3$ do well. There the test error is 10&#xa0;%, within sampling noise of the Bayes error. The boundary is close to the Bayes boundary where there are points; elsewhere it is a guess.</source>
        <translation>Los valores cercanos a $\gamma = 0.3$ funcionan bien. Ahí el error de prueba es del 10&#xa0;%, igual al de Bayes salvo por el ruido de muestreo. La frontera se acerca a la de Bayes donde hay puntos; en el resto es una conjetura.</translation>
    </message>
    <message>
        <source>Each grey curve is the same model trained on a fresh sample. Raise $\gamma$ from 0.01. When do they agree with each other, and when with the Bayes boundary?</source>
        <translation>Cada curva gris es el mismo modelo entrenado con una muestra nueva. Sube $\gamma$ desde 0.01. ¿Cuándo coinciden entre sí, y cuándo con la frontera de Bayes?</translation>
    </message>
    <message>
        <source>At a small $\gamma$ they agree in the middle, where the points are, but all miss the bends: that is *bias*. At a large $\gamma$ they scatter: that is *variance*. A good $\gamma$ balances the two.</source>
        <translation>Con $\gamma$ pequeño coinciden en el centro, donde están los puntos, pero a todas se les escapan las curvas: eso es *sesgo*. Con $\gamma$ grande se dispersan: eso es *varianza*. Un buen $\gamma$ equilibra ambos.</translation>
    </message>
    <message>
        <source>The kernel measures distance in the raw units, where 500 g dwarfs 10 mm. The bill is all but ignored, and Chinstraps weigh about the same as Adelies.</source>
        <translation>El kernel mide distancias en las unidades originales, donde 500 g eclipsan a 10 mm. El pico apenas cuenta, y los barbijos (Chinstrap) pesan casi lo mismo que los de Adelia (Adelie).</translation>
    </message>
    <message>
        <source>Standardising gives both coordinates mean 0 and standard deviation 1. The test accuracy is now 79&#xa0;%. Predict the new one, then switch it on.</source>
        <translation>Estandarizar da a ambas coordenadas media 0 y desviación típica 1. La exactitud de prueba es ahora del 79&#xa0;%. Predice la nueva y luego actívalo.</translation>
    </message>
    <message>
        <source>$\gamma = 1$ is a common choice in $K(x,z) = e^{-\gamma\|x-z\|^2}$. Without standardising, how far does a point reach, in grams? What does that do to the two accuracies?</source>
        <translation>$\gamma = 1$ es una elección habitual en $K(x,z) = e^{-\gamma\|x-z\|^2}$. Sin estandarizar, ¿hasta dónde alcanza un punto, en gramos? ¿Qué efecto tiene en las dos exactitudes?</translation>
    </message>
    <message>
        <source>About one gram, so the model memorises: 99&#xa0;% in training and 63&#xa0;% in the test. A value of $\gamma$ means nothing until the scale is fixed.</source>
        <translation>Cerca de un gramo, así que el modelo memoriza: 99&#xa0;% en entrenamiento y 63&#xa0;% en la prueba. Un valor de $\gamma$ no significa nada hasta fijar la escala.</translation>
    </message>
    <message>
        <source>Suppose that we try 225 settings of $C$ and $\gamma$, and keep the one with the highest training accuracy. Which kind of setting will win?</source>
        <translation>Supón que probamos 225 combinaciones de $C$ y $\gamma$ y nos quedamos con la de mayor exactitud de entrenamiento. ¿Qué tipo de combinación ganará?</translation>
    </message>
    <message>
        <source>One with both large, at the top right of the map. Click there: the model memorises every point. Training accuracy rewards flexibility, so it cannot choose.</source>
        <translation>Una con ambos grandes, arriba a la derecha del mapa. Pulsa ahí: el modelo memoriza cada punto. La exactitud de entrenamiento premia la flexibilidad, así que no sirve para elegir.</translation>
    </message>
    <message>
        <source>Now each setting is trained on four fifths of the training points and scored on the rest, five times over. Is the best a lone peak, or part of a ridge?</source>
        <translation>Ahora cada combinación se entrena con cuatro quintos de los puntos de entrenamiento y se evalúa con el resto, cinco veces. ¿La mejor es un pico aislado o parte de una cresta?</translation>
    </message>
    <message>
        <source>A ridge. The star is at $C = 0.316$ and $\gamma = 1$, with 86&#xa0;%, but many settings do almost as well. With 140 training points, a difference of 2&#xa0;% is three points.</source>
        <translation>Una cresta. La estrella está en $C = 0.316$ y $\gamma = 1$, con un 86&#xa0;%, pero muchas combinaciones lo hacen casi igual de bien. Con 140 puntos de entrenamiento, una diferencia del 2&#xa0;% son tres puntos.</translation>
    </message>
    <message>
        <source>This is one row of the map. Where do the training and cross-validated curves part? And why not simply choose $\gamma$ by the test accuracy?</source>
        <translation>Esta es una fila del mapa. ¿Dónde se separan las curvas de entrenamiento y de validación cruzada? ¿Y por qué no elegir $\gamma$ sin más por la exactitud de prueba?</translation>
    </message>
    <message>
        <source>They are close up to $\gamma = 1$, and far apart by $\gamma = 10$: that gap is overfitting. Test points that help to choose are no longer a fair test, so look at them once, at the end.</source>
        <translation>Van juntas hasta $\gamma = 1$ y ya están muy separadas en $\gamma = 10$: esa brecha es el sobreajuste. Unos puntos de prueba que ayudan a elegir ya no son una prueba justa: míralos una sola vez, al final.</translation>
    </message>
    <message>
        <source>Among settings that score alike, a model with fewer support vectors is quicker to use. Can you reach both goals?</source>
        <translation>Entre combinaciones que puntúan igual, un modelo con menos vectores de soporte es más rápido de usar. ¿Puedes alcanzar las dos metas?</translation>
    </message>
    <message>
        <source>$C = 100$ with $\gamma = 0.3$ is one way. Only now is it time to look at the test accuracy, which is 93&#xa0;% there.</source>
        <translation>Una forma es $C = 100$ con $\gamma = 0.3$. Solo ahora toca mirar la exactitud de prueba, que ahí es del 93&#xa0;%.</translation>
    </message>
    <message>
        <source>$5 \cdot 4 / 2 = 10$. Each votes everywhere, but its line is a boundary only where that one vote changes the winner.</source>
        <translation>$5 \cdot 4 / 2 = 10$. Cada una vota en todas partes, pero su recta solo es frontera donde ese único voto cambia al ganador.</translation>
    </message>
    <message>
        <source>It never predicts the small class at all. Balancing raises that class&apos;s $C$: accuracy falls to 80&#xa0;%, but 90&#xa0;% of the small class is found.</source>
        <translation>Nunca predice la clase minoritaria. Equilibrar sube el $C$ de esa clase: la exactitud baja al 80&#xa0;%, pero se encuentra el 90&#xa0;% de la clase minoritaria.</translation>
    </message>
    <message>
        <source>What makes a kernel</source>
        <translation>Qué hace falta para ser un kernel</translation>
    </message>
    <message>
        <source>Here the rbf kernel is typed as a formula, in which *dist* is $\|x - z\|$ and *dot* is $x \cdot z$. Delete the square, to get $e^{-\gamma\|x-z\|}$. What will change?</source>
        <translation>Aquí el kernel rbf está escrito como fórmula, donde *dist* es $\|x - z\|$ y *dot* es $x \cdot z$. Borra el cuadrado para obtener $e^{-\gamma\|x-z\|}$. ¿Qué cambiará?</translation>
    </message>
    <message>
        <source>Each smooth bell becomes a peak, so the boundary can turn sharply round single points. It makes fewer training errors, with more support vectors.</source>
        <translation>Cada campana suave se vuelve un pico, así que la frontera puede girar de golpe alrededor de puntos sueltos. Comete menos errores de entrenamiento, con más vectores de soporte.</translation>
    </message>
    <message>
        <source>A kernel is an inner product of features, $K(x,z) = \varphi(x) \cdot \varphi(z)$. Sums and products of kernels are kernels too. Append “+ dot” to this one. What happens far from the points?</source>
        <translation>Un kernel es un producto escalar de características, $K(x,z) = \varphi(x) \cdot \varphi(z)$. Las sumas y los productos de kernels también lo son. Añade «+ dot» a este. ¿Qué pasa lejos de los puntos?</translation>
    </message>
    <message>
        <source>Alone, the bells fade and everything far away goes to one class. A sum puts both sets of features side by side: it bends near the points, and carries on as a straight line.</source>
        <translation>Solas, las campanas se apagan y una clase se queda con todo lo lejano. Una suma pone juntos ambos conjuntos de características: se curva cerca de los puntos y sigue como una recta.</translation>
    </message>
    <message>
        <source>In feature space, the squared distance between two points is $K(x,x) + K(z,z) - 2K(x,z)$. Work it out for $K(x,z) = \|x - z\|$, which is trained here. Can that be a kernel?</source>
        <translation>En el espacio de características, la distancia al cuadrado entre dos puntos es $K(x,x) + K(z,z) - 2K(x,z)$. Calcúlala para $K(x,z) = \|x - z\|$, que es lo que se entrena aquí. ¿Puede ser un kernel?</translation>
    </message>
    <message>
        <source>No: it comes to $-2\|x - z\|$, and no square is negative. A kernel&apos;s matrix never has a negative eigenvalue (*Mercer&apos;s condition*). Without that, training need not be convex, and here it gets most points wrong.</source>
        <translation>No: sale $-2\|x - z\|$, y ningún cuadrado es negativo. La matriz de un kernel nunca tiene autovalores negativos (*condición de Mercer*). Sin eso el entrenamiento puede no ser convexo, y aquí falla en la mayoría de los puntos.</translation>
    </message>
    <message>
        <source>scikit-learn also offers the sigmoid, $\tanh(\gamma\,x \cdot z + c)$, where $c$ is coef0. With $c = -1$, what is $K(x,x)$ for a point near the origin? What should it be?</source>
        <translation>scikit-learn ofrece también la sigmoide, $\tanh(\gamma\,x \cdot z + c)$, donde $c$ es coef0. Con $c = -1$, ¿cuánto vale $K(x,x)$ para un punto cercano al origen? ¿Qué debería ser?</translation>
    </message>
    <message>
        <source>About $-0.76$, though it should be the squared length $\|\varphi(x)\|^2$. So the sigmoid is not a true kernel. It can still classify, but nothing ensures that training finds the best solution.</source>
        <translation>Cerca de $-0.76$, aunque debería ser la longitud al cuadrado $\|\varphi(x)\|^2$. Así que la sigmoide no es un verdadero kernel. Aun así puede clasificar, pero nada asegura que el entrenamiento encuentre la mejor solución.</translation>
    </message>
    <message>
        <source>The SVM against logistic regression</source>
        <translation>La SVM frente a la regresión logística</translation>
    </message>
    <message>
        <source>Logistic regression also fits $f(x) = w \cdot x + b$, but pays $\log(1 + e^{-y f})$ for each point, where the SVM pays $\max(0, 1 - y f)$. The SVM&apos;s line is pinned. Will the two differ much?</source>
        <translation>La regresión logística también ajusta $f(x) = w \cdot x + b$, pero paga $\log(1 + e^{-y f})$ por cada punto, donde la SVM paga $\max(0, 1 - y f)$. La recta de la SVM está fijada. ¿Serán muy distintas?</translation>
    </message>
    <message>
        <source>Not much: they tilt differently, but agree on at least 38 of these 40 points. Both losses fade on the right side, and grow in a straight line far on the wrong side.</source>
        <translation>No mucho: su inclinación difiere, pero coinciden en al menos 38 de estos 40 puntos. Ambas pérdidas se apagan en el lado correcto y crecen en línea recta lejos en el lado equivocado.</translation>
    </message>
    <message>
        <source>Of 14 points, only the SVM&apos;s three support vectors are left, and its line would not have moved. The pin is logistic regression on all 14. Will it stay there with only these three?</source>
        <translation>De 14 puntos solo quedan los tres vectores de soporte de la SVM, cuya recta no se habría movido. La recta fijada es la regresión logística con los 14. ¿Seguirá ahí con solo estos tres?</translation>
    </message>
    <message>
        <source>No, it shifts. Its loss is never quite 0, so every point has some say. The hinge is exactly 0 beyond the margin, and that is why only the SVM has support vectors.</source>
        <translation>No, se desplaza. Su pérdida nunca llega a ser 0, así que todos los puntos influyen algo. La bisagra vale exactamente 0 más allá del margen, y por eso solo la SVM tiene vectores de soporte.</translation>
    </message>
    <message>
        <source>In return, logistic regression gives a probability, $p = 1/(1 + e^{-f(x)})$, which is shaded here. What is $p$ on the boundary, and where $f = 1$? What does lowering $C$ do to it?</source>
        <translation>A cambio, la regresión logística da una probabilidad, $p = 1/(1 + e^{-f(x)})$, que aquí se ve sombreada. ¿Cuánto vale $p$ en la frontera, y donde $f = 1$? ¿Qué le pasa al bajar $C$?</translation>
    </message>
    <message>
        <source>0.5 and 0.73. A lower $C$ shrinks $w$, so $p$ changes more slowly across the plot. An SVM&apos;s $f$ is no probability: it needs a second fit, *Platt scaling*, to give one.</source>
        <translation>0.5 y 0.73. Un $C$ menor encoge $w$, así que $p$ cambia más despacio por el gráfico. La $f$ de una SVM no es una probabilidad: necesita un segundo ajuste, el *escalado de Platt*, para dar una.</translation>
    </message>
    <message>
        <source>These classes can be separated, and the pin is the SVM&apos;s widest margin. Raise $C$ to a million. What does logistic regression&apos;s line do, and what does its shading do?</source>
        <translation>Estas clases se pueden separar, y la recta fijada es el margen más ancho de la SVM. Sube $C$ hasta un millón. ¿Qué hace la recta de la regresión logística, y qué hace su sombreado?</translation>
    </message>
    <message>
        <source>The line closes in on the SVM&apos;s, as the nearest points come to dominate the loss. But $\|w\|$ never stops growing, from 1.2 to 7.5 here, so the probabilities harden towards 0 and 1.</source>
        <translation>La recta se acerca a la de la SVM, porque los puntos más cercanos acaban dominando la pérdida. Pero $\|w\|$ no deja de crecer, aquí de 1.2 a 7.5, así que las probabilidades se endurecen hacia 0 y 1.</translation>
    </message>
    <message>
        <source>Regression and the tube</source>
        <translation>La regresión y el tubo</translation>
    </message>
    <message>
        <source>Now $f(x)$ predicts a number. An error smaller than $\varepsilon$ is free, so the loss is $\max(0, |y - f(x)| - \varepsilon)$, and the curve lies in a *tube*. Which points will be the support vectors?</source>
        <translation>Ahora $f(x)$ predice un número. Un error menor que $\varepsilon$ es gratis, así que la pérdida es $\max(0, |y - f(x)| - \varepsilon)$ y la curva va dentro de un *tubo*. ¿Qué puntos serán los vectores de soporte?</translation>
    </message>
    <message>
        <source>The 8 that are on the tube&apos;s edge or outside it. The 42 inside could be removed without changing the curve.</source>
        <translation>Los 8 que están en el borde del tubo o fuera de él. Los 42 de dentro se podrían quitar sin cambiar la curva.</translation>
    </message>
    <message>
        <source>Move $\varepsilon$ from 0.01 to 2. What happens to the number of support vectors? What curve is left when the tube is tall enough to hold every point?</source>
        <translation>Lleva $\varepsilon$ de 0.01 a 2. ¿Qué le pasa al número de vectores de soporte? ¿Qué curva queda cuando el tubo es tan alto que caben todos los puntos?</translation>
    </message>
    <message>
        <source>They fall from 49 to none. With no errors to pay for, training only minimises $\|w\|$, and leaves a level line. An $\varepsilon$ near the noise, 0.2 here, keeps the shape with 18.</source>
        <translation>Bajan de 49 a ninguno. Sin errores que pagar, el entrenamiento solo minimiza $\|w\|$ y deja una recta horizontal. Un $\varepsilon$ cercano al ruido, aquí 0.2, conserva la forma con 18.</translation>
    </message>
    <message>
        <source>The selected point is far above the tube. Drag it higher still. Least squares would chase it. Will this curve?</source>
        <translation>El punto seleccionado está muy por encima del tubo. Arrástralo aún más arriba. Los mínimos cuadrados lo perseguirían. ¿Lo hará esta curva?</translation>
    </message>
    <message>
        <source>Not at all. Outside the tube the loss grows in a straight line, so the point&apos;s $\alpha$ is already at its cap, $C$, however far it goes.</source>
        <translation>En absoluto. Fuera del tubo la pérdida crece en línea recta, así que el $\alpha$ del punto ya está en su tope, $C$, por lejos que vaya.</translation>
    </message>
    <message>
        <source>The points are a noisy wave, and they end at $x = 3$. Will the curve go on waving beyond them?</source>
        <translation>Los puntos son una onda con ruido, y acaban en $x = 3$. ¿Seguirá ondulando la curva más allá?</translation>
    </message>
    <message>
        <source>No. Every rbf bell fades, and $f(x)$ settles at $b$. This kernel fills the gaps between points, but knows nothing beyond them.</source>
        <translation>No. Todas las campanas rbf se apagan, y $f(x)$ se queda en $b$. Este kernel rellena los huecos entre puntos, pero no sabe nada más allá de ellos.</translation>
    </message>
    <message>
        <source>Nu (ν): a share instead of a price</source>
        <translation>Nu (ν): una proporción en vez de un precio</translation>
    </message>
    <message>
        <source>A good $C$ is hard to guess. $\nu$-SVC asks instead for a share, $\nu$, between 0 and 1. There are 100 points. Try $\nu$ = 0.3, 0.5 and 0.8. How do the support vectors, and the points with slack, compare with $\nu$?</source>
        <translation>Es difícil adivinar un buen $C$. $\nu$-SVC pide en su lugar una proporción, $\nu$, entre 0 y 1. Hay 100 puntos. Prueba $\nu$ = 0.3, 0.5 y 0.8. ¿Cómo quedan respecto a $\nu$ los vectores de soporte y los puntos con holgura?</translation>
    </message>
    <message>
        <source>$\nu$ lies between them. At most that share of the points has slack, and at least that share are support vectors: 27 and 33 at $\nu = 0.3$.</source>
        <translation>$\nu$ queda entre ambos. Como mucho esa proporción de los puntos tiene holgura, y al menos esa proporción son vectores de soporte: 27 y 33 con $\nu = 0.3$.</translation>
    </message>
    <message>
        <source>The pin is $\nu$-SVC with $\nu = 0.3$, and the solid boundary is an ordinary SVC. Is there a $C$ that makes them the same?</source>
        <translation>La frontera fijada es $\nu$-SVC con $\nu = 0.3$, y la continua es un SVC corriente. ¿Hay algún $C$ con el que coincidan?</translation>
    </message>
    <message>
        <source>Yes, $C = 2.01$. They are one family of models with two dials, and a larger $\nu$ is a smaller $C$.</source>
        <translation>Sí, $C = 2.01$. Son una misma familia de modelos con dos mandos, y un $\nu$ mayor es un $C$ menor.</translation>
    </message>
    <message>
        <source>Only 20 of these 100 points are in the small class. Each class must supply half of the total weight $\nu$, and no point more than $\tfrac{1}{100}$. How large can $\nu$ be? Predict, then raise it.</source>
        <translation>Solo 20 de estos 100 puntos son de la clase minoritaria. Cada clase debe aportar la mitad del peso total $\nu$, y ningún punto más de $\tfrac{1}{100}$. ¿Hasta dónde puede llegar $\nu$? Predícelo y luego súbelo.</translation>
    </message>
    <message>
        <source>$2 \cdot \tfrac{20}{100} = 0.4$. By then every point of the small class is at its cap, and beyond it there is no solution.</source>
        <translation>$2 \cdot \tfrac{20}{100} = 0.4$. Para entonces todos los puntos de la clase minoritaria están en su tope, y más allá no hay solución.</translation>
    </message>
    <message>
        <source>In regression, $\nu$ takes the place of $\varepsilon$: at most that share of the points may lie outside the tube. Double the noise, from 0.2 to 0.4. What will the tube do?</source>
        <translation>En regresión, $\nu$ ocupa el lugar de $\varepsilon$: como mucho esa proporción de los puntos puede quedar fuera del tubo. Duplica el ruido, de 0.2 a 0.4. ¿Qué hará el tubo?</translation>
    </message>
    <message>
        <source>It doubles too, from $\varepsilon = 0.20$ to 0.41. $\nu$-SVR finds the tube&apos;s height for itself, so you need not know the noise beforehand.</source>
        <translation>También se duplica, de $\varepsilon = 0.20$ a 0.41. $\nu$-SVR encuentra por sí mismo la altura del tubo, así que no hace falta conocer el ruido de antemano.</translation>
    </message>
    <message>
        <source>Novelty detection, with one class</source>
        <translation>Detectar novedades, con una sola clase</translation>
    </message>
    <message>
        <source>Often there are examples only of what is *ordinary*. A one-class SVM has learnt the upper moon&apos;s 100 points, and has never seen the other. Raise $\nu$ from 0.1 to 0.5. How many of its own points will it leave outside?</source>
        <translation>A menudo solo hay ejemplos de lo *normal*. Una SVM de una clase ha aprendido los 100 puntos de la luna de arriba y nunca ha visto la otra. Sube $\nu$ de 0.1 a 0.5. ¿Cuántos de sus propios puntos dejará fuera?</translation>
    </message>
    <message>
        <source>At most the share $\nu$: 6 at first, then 47. So $\nu$ caps the false alarms on the training points, and the boundary shrinks to the densest part.</source>
        <translation>Como mucho la proporción $\nu$: primero 6, y luego 47. Así que $\nu$ limita las falsas alarmas en los puntos de entrenamiento, y la frontera se encoge hacia la parte más densa.</translation>
    </message>
    <message>
        <source>Hollow points were kept out of training. With $\nu = 0.1$, few of the hollow *ordinary* points are flagged. Raise $\gamma$ to 100. Does that still hold?</source>
        <translation>Los puntos huecos se dejaron fuera del entrenamiento. Con $\nu = 0.1$, se señalan pocos de los puntos huecos *normales*. Sube $\gamma$ hasta 100. ¿Sigue siendo así?</translation>
    </message>
    <message>
        <source>No: most of them are flagged, as the region breaks into islands round the training points. $\nu$ promises nothing about new points, so check the false alarms on some that were held back.</source>
        <translation>No: se señala la mayoría, porque la región se rompe en islas alrededor de los puntos de entrenamiento. $\nu$ no promete nada sobre puntos nuevos, así que comprueba las falsas alarmas con algunos reservados.</translation>
    </message>
    <message>
        <source>Real data: 30 measurements of each of 569 breast tumours. The model has seen only the 357 benign ones, with $\nu = 0.05$. How many of the 212 malignant ones do you think it flags?</source>
        <translation>Datos reales: 30 medidas de cada uno de 569 tumores de mama. El modelo solo ha visto los 357 benignos, con $\nu = 0.05$. ¿Cuántos de los 212 malignos crees que señala?</translation>
    </message>
    <message>
        <source>191, or 90&#xa0;%, without ever having seen one. But novel only means unlike the rest: it also flags 12 benign tumours.</source>
        <translation>191, el 90&#xa0;%, sin haber visto nunca ninguno. Pero novedoso solo significa distinto de los demás: también señala 12 tumores benignos.</translation>
    </message>
    <message>
        <source>Real data, with all its features</source>
        <translation>Datos reales, con todas sus variables</translation>
    </message>
    <message>
        <source>569 breast tumours, each with 30 measurements of its cell nuclei. Some measurements run to thousands, and others stay below 0.1. What will standardising do for the rbf kernel?</source>
        <translation>569 tumores de mama, cada uno con 30 medidas de los núcleos de sus células. Unas medidas llegan a miles y otras no pasan de 0.1. ¿Qué efecto tendrá estandarizar con el kernel rbf?</translation>
    </message>
    <message>
        <source>Cross-validated accuracy rises from 91&#xa0;% to 96&#xa0;%. In raw units the areas decide nearly every distance, and the other measurements are wasted.</source>
        <translation>La exactitud en validación cruzada sube del 91&#xa0;% al 96&#xa0;%. En las unidades originales las áreas deciden casi todas las distancias, y las demás medidas se desperdician.</translation>
    </message>
    <message>
        <source>A linear SVM makes only 4 training errors here, yet more points than that lie in the wrong colour. Is the model broken? Change the view to *Margin*.</source>
        <translation>Una SVM lineal solo comete aquí 4 errores de entrenamiento, pero hay más puntos que esos en el color equivocado. ¿Está mal el modelo? Cambia la vista a *Margen*.</translation>
    </message>
    <message>
        <source>No. The colours belong to one plane through 30 dimensions, and the points are only shadows on it. The margin view puts $f(x)$ itself across, so every point is on its true side.</source>
        <translation>No. Los colores son de un solo plano entre 30 dimensiones, y los puntos son solo sombras sobre él. La vista del margen pone en horizontal la propia $f(x)$, así que cada punto queda en su verdadero lado.</translation>
    </message>
    <message>
        <source>On standardised features, a large weight in $w$ marks a feature that the model leans on. Move $C$ from 0.01 to 1. Do the same features stay on top?</source>
        <translation>Con variables estandarizadas, un peso grande en $w$ señala una en la que el modelo se apoya. Lleva $C$ de 0.01 a 1. ¿Siguen arriba las mismas?</translation>
    </message>
    <message>
        <source>No, though the cross-validated accuracy stays at 97 to 98&#xa0;%. Radius, perimeter and area say nearly the same thing, so features can stand in for each other. A weight describes the model, not the disease.</source>
        <translation>No, aunque la exactitud en validación cruzada se queda entre el 97 y el 98&#xa0;%. Radio, perímetro y área dicen casi lo mismo, así que unas variables pueden sustituir a otras. Un peso describe el modelo, no la enfermedad.</translation>
    </message>
    <message>
        <source>Cross-validation favoured $C = 1$, with 98&#xa0;%. Now, once, the 171 test tumours. Will the accuracy hold? Are the two kinds of error equally bad?</source>
        <translation>La validación cruzada prefirió $C = 1$, con un 98&#xa0;%. Ahora, una sola vez, los 171 tumores de prueba. ¿Se mantendrá la exactitud? ¿Son igual de graves los dos tipos de error?</translation>
    </message>
    <message>
        <source>It is 94&#xa0;%: samples this small are noisy, and the best of several scores flatters. There are 4 false alarms, but 6 of the 64 malignant tumours are missed, which accuracy alone would hide.</source>
        <translation>Es del 94&#xa0;%: unas muestras tan pequeñas tienen ruido, y la mejor de varias puntuaciones es optimista. Hay 4 falsas alarmas, pero se escapan 6 de los 64 tumores malignos, algo que la exactitud sola ocultaría.</translation>
    </message>
</context>
<context>
    <name>SettingTables</name>
    <message>
        <source>Blobs</source>
        <translation>Nubes</translation>
    </message>
    <message>
        <source>Moons</source>
        <translation>Lunas</translation>
    </message>
    <message>
        <source>Circles</source>
        <translation>Círculos</translation>
    </message>
    <message>
        <source>XOR</source>
        <translation>XOR</translation>
    </message>
    <message>
        <source>Spirals</source>
        <translation>Espirales</translation>
    </message>
    <message>
        <source>Checkerboard</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>Gaussian mixture</source>
        <translation>Mezcla gaussiana</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Datos</translation>
    </message>
    <message>
        <source>The shape of the generated points.</source>
        <translation>La forma de los puntos generados.</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>How many points there are in all.</source>
        <translation>Cuántos puntos hay en total.</translation>
    </message>
    <message>
        <source>Centres</source>
        <translation>Centros</translation>
    </message>
    <message>
        <source>How many blobs there are, each a class.</source>
        <translation>Cuántas nubes hay; cada una es una clase.</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Dispersión</translation>
    </message>
    <message>
        <source>The standard deviation of each blob. Wide blobs overlap.</source>
        <translation>La desviación típica de cada nube. Las nubes anchas se solapan.</translation>
    </message>
    <message>
        <source>Imbalance</source>
        <translation>Desequilibrio</translation>
    </message>
    <message>
        <source>How many times larger the first blob is than each of the others.</source>
        <translation>Cuántas veces es mayor la primera nube que cada una de las demás.</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Ruido</translation>
    </message>
    <message>
        <source>The standard deviation by which points stray from their shape.</source>
        <translation>La desviación típica con la que los puntos se apartan de su forma.</translation>
    </message>
    <message>
        <source>Inner radius</source>
        <translation>Radio interior</translation>
    </message>
    <message>
        <source>The size of the inner circle beside the outer one.</source>
        <translation>El tamaño del círculo interior respecto al exterior.</translation>
    </message>
    <message>
        <source>Arms</source>
        <translation>Brazos</translation>
    </message>
    <message>
        <source>How many spirals there are, each a class.</source>
        <translation>Cuántas espirales hay; cada una es una clase.</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Vueltas</translation>
    </message>
    <message>
        <source>How far each spiral winds.</source>
        <translation>Cuánto se enrolla cada espiral.</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>Casillas</translation>
    </message>
    <message>
        <source>How many squares there are along a side of the board.</source>
        <translation>Cuántas casillas tiene cada lado del tablero.</translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation>Grupos</translation>
    </message>
    <message>
        <source>How many Gaussian clusters make up each class.</source>
        <translation>Cuántos grupos gaussianos forman cada clase.</translation>
    </message>
    <message>
        <source>Wrong labels</source>
        <translation>Mal etiquetados</translation>
    </message>
    <message>
        <source>The share of points that are given another class&apos;s label.</source>
        <translation>La proporción de puntos que reciben la etiqueta de otra clase.</translation>
    </message>
    <message>
        <source>Shuffle the rows</source>
        <translation>Barajar las filas</translation>
    </message>
    <message>
        <source>Mixes the order of the points instead of listing class after class.</source>
        <translation>Mezcla el orden de los puntos en lugar de listarlos clase por clase.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>The same seed always gives the same points.</source>
        <translation>La misma semilla da siempre los mismos puntos.</translation>
    </message>
    <message>
        <source>Test share</source>
        <translation>Prueba</translation>
    </message>
    <message>
        <source>Split seed</source>
        <translation>Semilla de reparto</translation>
    </message>
    <message>
        <source>Chooses the test points, and the folds of cross-validation.</source>
        <translation>Elige los puntos de prueba y los pliegues de la validación cruzada.</translation>
    </message>
    <message>
        <source>Standardise</source>
        <translation>Estandarizar</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Predeterminado</translation>
    </message>
    <message>
        <source>Print (greyscale)</source>
        <translation>Imprenta (grises)</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>Cuaderno</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Estilo</translation>
    </message>
    <message>
        <source>The figure&apos;s look. notebook also starts from plain regions and points, without legend or caption.</source>
        <translation>El aspecto de la figura. notebook parte además de solo regiones y puntos, sin leyenda ni pie.</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>Regiones</translation>
    </message>
    <message>
        <source>Shading by decision value</source>
        <translation>Sombreado por valor de decisión</translation>
    </message>
    <message>
        <source>Support vectors</source>
        <translation>Vectores de soporte</translation>
    </message>
    <message>
        <source>Tied votes</source>
        <translation>Votos empatados</translation>
    </message>
    <message>
        <source>Shading by probability</source>
        <translation>Sombreado por probabilidad</translation>
    </message>
    <message>
        <source>Slack segments</source>
        <translation>Segmentos de holgura</translation>
    </message>
    <message>
        <source>Marker size by α</source>
        <translation>Tamaño según α</translation>
    </message>
    <message>
        <source>α labels</source>
        <translation>Etiquetas de α</translation>
    </message>
    <message>
        <source>w and the margin&apos;s width</source>
        <translation>w y la anchura del margen</translation>
    </message>
    <message>
        <source>Bayes boundary</source>
        <translation>Frontera de Bayes</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Capas</translation>
    </message>
    <message>
        <source>What is drawn on the plot.</source>
        <translation>Lo que se dibuja en el gráfico.</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>Equal aspect</source>
        <translation>Ejes a la misma escala</translation>
    </message>
    <message>
        <source>Makes a unit as long across as it is up, so that margins look perpendicular.</source>
        <translation>Hace que una unidad mida lo mismo a lo ancho que a lo alto, para que los márgenes se vean perpendiculares.</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Leyenda</translation>
    </message>
    <message>
        <source>Explains every mark on show.</source>
        <translation>Explica cada marca visible.</translation>
    </message>
    <message>
        <source>f(x) as a sum</source>
        <translation>f(x) como suma</translation>
    </message>
    <message>
        <source>Kernel matrix</source>
        <translation>Matriz del kernel</translation>
    </message>
    <message>
        <source>Lift to 3-D</source>
        <translation>Elevación a 3D</translation>
    </message>
    <message>
        <source>Solver&apos;s progress</source>
        <translation>Avance del optimizador</translation>
    </message>
    <message>
        <source>Validation curve</source>
        <translation>Curva de validación</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Lado a lado</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>Matriz de confusión</translation>
    </message>
    <message>
        <source>ROC curve</source>
        <translation>Curva ROC</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Figura</translation>
    </message>
    <message>
        <source>Which figure is exported.</source>
        <translation>Qué figura se exporta.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Width x height, in pixels or followed by in or cm.</source>
        <translation>Ancho x alto, en píxeles o seguido de in o cm.</translation>
    </message>
    <message>
        <source>Dots per inch</source>
        <translation>Puntos por pulgada</translation>
    </message>
    <message>
        <source>Font size</source>
        <translation>Tamaño de letra</translation>
    </message>
    <message>
        <source>In points. Lines and markers grow with it.</source>
        <translation>En puntos. Las líneas y los marcadores crecen con él.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Text above the figure.</source>
        <translation>Texto sobre la figura.</translation>
    </message>
    <message>
        <source>x label</source>
        <translation>Rótulo x</translation>
    </message>
    <message>
        <source>Replaces the label of the horizontal axis.</source>
        <translation>Sustituye el rótulo del eje horizontal.</translation>
    </message>
    <message>
        <source>y label</source>
        <translation>Rótulo y</translation>
    </message>
    <message>
        <source>Replaces the label of the vertical axis.</source>
        <translation>Sustituye el rótulo del eje vertical.</translation>
    </message>
    <message>
        <source>Caption text</source>
        <translation>Texto del pie</translation>
    </message>
    <message>
        <source>Replaces the caption&apos;s wording.</source>
        <translation>Sustituye el texto del pie de figura.</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Pie de figura</translation>
    </message>
    <message>
        <source>A line that states the kernel and its parameters.</source>
        <translation>Una línea que indica el kernel y sus parámetros.</translation>
    </message>
    <message>
        <source>Transparent background</source>
        <translation>Fondo transparente</translation>
    </message>
    <message>
        <source>Leaves out the white behind the figure.</source>
        <translation>Omite el blanco detrás de la figura.</translation>
    </message>
    <message>
        <source>Bare</source>
        <translation>Sin marco</translation>
    </message>
    <message>
        <source>Drops axes, legend, caption and padding, so that the limits span the whole image.</source>
        <translation>Quita ejes, leyenda, pie y bordes, de modo que los límites abarcan toda la imagen.</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Solución</translation>
    </message>
    <message>
        <source>Question: points only</source>
        <translation>Enunciado: solo puntos</translation>
    </message>
    <message>
        <source>Exercise</source>
        <translation>Ejercicio</translation>
    </message>
    <message>
        <source>The question shows only the points, on exactly the solution&apos;s axes.</source>
        <translation>El enunciado muestra solo los puntos, sobre exactamente los ejes de la solución.</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Barrido</translation>
    </message>
    <message>
        <source>What a GIF plays: an option through a range, or step for the solver&apos;s run.</source>
        <translation>Lo que reproduce un GIF: una opción a lo largo de un intervalo, o step para los pasos del optimizador.</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Fotogramas</translation>
    </message>
    <message>
        <source>How many frames a GIF has.</source>
        <translation>Cuántos fotogramas tiene un GIF.</translation>
    </message>
    <message>
        <source>Straight boundaries.</source>
        <translation>Fronteras rectas.</translation>
    </message>
    <message>
        <source>Boundaries that are polynomial curves.</source>
        <translation>Fronteras que son curvas polinómicas.</translation>
    </message>
    <message>
        <source>A bump around each support vector: boundaries of any shape.</source>
        <translation>Una campana alrededor de cada vector de soporte: fronteras de cualquier forma.</translation>
    </message>
    <message>
        <source>A soft step, as in a neural network. Not a true inner product.</source>
        <translation>Un escalón suave, como en una red neuronal. No es un verdadero producto escalar.</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>The measure of likeness between two points, which decides what shapes the boundary can take.</source>
        <translation>La medida de parecido entre dos puntos, que decide qué formas puede tomar la frontera.</translation>
    </message>
    <message>
        <source>How short a point&apos;s reach is. A small γ gives smooth boundaries; a large γ gives islands.</source>
        <translation>Lo corto que es el alcance de un punto. Un γ pequeño da fronteras suaves; un γ grande da islas.</translation>
    </message>
    <message>
        <source>Degree</source>
        <translation>Grado</translation>
    </message>
    <message>
        <source>The degree of the polynomial. A higher one allows more bends.</source>
        <translation>El grado del polinomio. Uno mayor permite más curvas.</translation>
    </message>
    <message>
        <source>The constant in the kernel. In a polynomial, it brings in the terms of lower degree.</source>
        <translation>La constante del kernel. En un polinomio, aporta los términos de menor grado.</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Tolerancia</translation>
    </message>
    <message>
        <source>How far from optimal training may stop. A loose one leaves the boundary slightly off.</source>
        <translation>A qué distancia del óptimo puede parar el entrenamiento. Una tolerancia holgada deja la frontera algo desviada.</translation>
    </message>
    <message>
        <source>Class weights</source>
        <translation>Pesos de clase</translation>
    </message>
    <message>
        <source>Multiplies C class by class. A heavier class pushes the boundary away.</source>
        <translation>Multiplica C clase por clase. Una clase más pesada aleja la frontera.</translation>
    </message>
    <message>
        <source>Step limit</source>
        <translation>Límite de pasos</translation>
    </message>
    <message>
        <source>Probabilities</source>
        <translation>Probabilidades</translation>
    </message>
    <message>
        <source>Fold seed</source>
        <translation>Semilla de Platt</translation>
    </message>
    <message>
        <source>Chooses the folds from which probabilities are estimated.</source>
        <translation>Elige los pliegues con los que se estiman las probabilidades.</translation>
    </message>
    <message>
        <source>ovr: by class</source>
        <translation>ovr: por clase</translation>
    </message>
    <message>
        <source>ovo: by pair</source>
        <translation>ovo: por par</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Puntuaciones</translation>
    </message>
    <message>
        <source>Whether the readout gives a score for each class or a value for each pair.</source>
        <translation>Si la lectura da una puntuación por clase o un valor por par.</translation>
    </message>
    <message>
        <source>Break ties</source>
        <translation>Deshacer empates</translation>
    </message>
    <message>
        <source>Gives a tied vote to the class with the highest score instead of the first class.</source>
        <translation>Da un voto empatado a la clase con mayor puntuación en lugar de a la primera.</translation>
    </message>
    <message>
        <source>x limits</source>
        <translation>Límites x</translation>
    </message>
    <message>
        <source>The ends of the horizontal axis.</source>
        <translation>Los extremos del eje horizontal.</translation>
    </message>
    <message>
        <source>y limits</source>
        <translation>Límites y</translation>
    </message>
    <message>
        <source>The ends of the vertical axis.</source>
        <translation>Los extremos del eje vertical.</translation>
    </message>
    <message>
        <source>The model</source>
        <translation>El modelo</translation>
    </message>
    <message>
        <source>Primal and dual</source>
        <translation>Primal y dual</translation>
    </message>
    <message>
        <source>Beat the SVM</source>
        <translation>Gana a la SVM</translation>
    </message>
    <message>
        <source>The truth</source>
        <translation>La verdad</translation>
    </message>
    <message>
        <source>Watch it learn</source>
        <translation>Mira cómo aprende</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspector</translation>
    </message>
    <message>
        <source>What is open beside the plot. beat, sum and solver also mark the plot.</source>
        <translation>Lo que está abierto junto al gráfico. beat, sum y solver también marcan el gráfico.</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>Selección</translation>
    </message>
    <message>
        <source>The points that are highlighted.</source>
        <translation>Los puntos resaltados.</translation>
    </message>
    <message>
        <source>Probe</source>
        <translation>Sonda</translation>
    </message>
    <message>
        <source>The point at which f(x) is taken apart.</source>
        <translation>El punto en el que se descompone f(x).</translation>
    </message>
    <message>
        <source>Your line</source>
        <translation>Tu recta</translation>
    </message>
    <message>
        <source>The line that tries to beat the SVM.</source>
        <translation>La recta que intenta ganar a la SVM.</translation>
    </message>
    <message>
        <source>Reveal the optimum</source>
        <translation>Mostrar el óptimo</translation>
    </message>
    <message>
        <source>Shows the SVM&apos;s line beside yours.</source>
        <translation>Muestra la recta de la SVM junto a la tuya.</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>The SMO step on show. -1 is the last.</source>
        <translation>El paso de SMO que se muestra. -1 es el último.</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Giro</translation>
    </message>
    <message>
        <source>Turns the 3-D lift, in degrees.</source>
        <translation>Gira la elevación 3D, en grados.</translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation>Inclinación</translation>
    </message>
    <message>
        <source>Tilts the 3-D lift, in degrees.</source>
        <translation>Inclina la elevación 3D, en grados.</translation>
    </message>
    <message>
        <source>C values</source>
        <translation>Valores de C</translation>
    </message>
    <message>
        <source>The values of C to try: a list, or lowest:highest:how many.</source>
        <translation>Los valores de C que se prueban: una lista, o mínimo:máximo:cuántos.</translation>
    </message>
    <message>
        <source>γ values</source>
        <translation>Valores de γ</translation>
    </message>
    <message>
        <source>The values of γ to try: a list, or lowest:highest:how many.</source>
        <translation>Los valores de γ que se prueban: una lista, o mínimo:máximo:cuántos.</translation>
    </message>
    <message>
        <source>Folds</source>
        <translation>Pliegues</translation>
    </message>
    <message>
        <source>How many parts cross-validation cuts the training points into.</source>
        <translation>En cuántas partes divide la validación cruzada los puntos de entrenamiento.</translation>
    </message>
    <message>
        <source>Share of support vectors</source>
        <translation>Proporción de vectores de soporte</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>What the map&apos;s colours show.</source>
        <translation>Lo que indican los colores del mapa.</translation>
    </message>
    <message>
        <source>Along</source>
        <translation>Según</translation>
    </message>
    <message>
        <source>The parameter that the validation curve varies.</source>
        <translation>El parámetro que varía la curva de validación.</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>What the small plots differ in.</source>
        <translation>En qué difieren los gráficos pequeños.</translation>
    </message>
    <message>
        <source>The values of C in the small plots.</source>
        <translation>Los valores de C de los gráficos pequeños.</translation>
    </message>
    <message>
        <source>The values of γ in the small plots.</source>
        <translation>Los valores de γ de los gráficos pequeños.</translation>
    </message>
    <message>
        <source>Training points</source>
        <translation>Puntos de entrenamiento</translation>
    </message>
    <message>
        <source>Test points</source>
        <translation>Puntos de prueba</translation>
    </message>
    <message>
        <source>Judge on</source>
        <translation>Evaluar con</translation>
    </message>
    <message>
        <source>The points that the confusion matrix and the ROC curve count.</source>
        <translation>Los puntos que cuentan la matriz de confusión y la curva ROC.</translation>
    </message>
    <message>
        <source>auto means 300 for a size in inches or centimetres, and readable text for a size in pixels.</source>
        <translation>auto equivale a 300 con un tamaño en pulgadas o centímetros, y a un texto legible con un tamaño en píxeles.</translation>
    </message>
    <message>
        <source>Laplacian</source>
        <translation>Laplaciano</translation>
    </message>
    <message>
        <source>Rational quadratic</source>
        <translation>Cuadrático racional</translation>
    </message>
    <message>
        <source>Exponential</source>
        <translation>Exponencial</translation>
    </message>
    <message>
        <source>Linear plus rbf</source>
        <translation>Lineal más rbf</translation>
    </message>
    <message>
        <source>Ripples (not a kernel)</source>
        <translation>Ondas (no es un kernel)</translation>
    </message>
    <message>
        <source>A formula of your own.</source>
        <translation>Una fórmula propia.</translation>
    </message>
    <message>
        <source>Classify: LinearSVC</source>
        <translation>Clasificar: LinearSVC</translation>
    </message>
    <message>
        <source>A linear SVM that squares its slack, penalises b, and sets each class against the rest.</source>
        <translation>Una SVM lineal que eleva al cuadrado su holgura, penaliza b y enfrenta cada clase al resto.</translation>
    </message>
    <message>
        <source>Classify: logistic regression</source>
        <translation>Clasificar: regresión logística</translation>
    </message>
    <message>
        <source>Straight boundaries that make the labels most probable. Every point has a say.</source>
        <translation>Fronteras rectas que hacen más probables las etiquetas. Todos los puntos cuentan.</translation>
    </message>
    <message>
        <source>logistic regression</source>
        <translation>regresión logística</translation>
    </message>
    <message>
        <source>Classify: nearest neighbours</source>
        <translation>Clasificar: vecinos cercanos</translation>
    </message>
    <message>
        <source>The commonest class among the k nearest training points.</source>
        <translation>La clase más frecuente entre los k puntos de entrenamiento más cercanos.</translation>
    </message>
    <message>
        <source>nearest neighbours</source>
        <translation>vecinos más cercanos</translation>
    </message>
    <message>
        <source>Classify: SVM</source>
        <translation>Clasificar: SVM</translation>
    </message>
    <message>
        <source>The widest margin between the classes, with C as the price of slack.</source>
        <translation>El margen más ancho entre las clases, con C como precio de la holgura.</translation>
    </message>
    <message>
        <source>Classify: ν-SVM</source>
        <translation>Clasificar: ν-SVM</translation>
    </message>
    <message>
        <source>The same classifier, set by the share ν of points that may have slack.</source>
        <translation>El mismo clasificador, fijado por la proporción ν de puntos que pueden tener holgura.</translation>
    </message>
    <message>
        <source>Predict a number: SVR</source>
        <translation>Predecir un número: SVR</translation>
    </message>
    <message>
        <source>The flattest function that keeps the points within ε, with C as the price of slack.</source>
        <translation>La función más plana que deja los puntos a menos de ε, con C como precio de la holgura.</translation>
    </message>
    <message>
        <source>Predict a number: ν-SVR</source>
        <translation>Predecir un número: ν-SVR</translation>
    </message>
    <message>
        <source>Regression that finds its own ε, leaving at most a share ν of the points outside the tube.</source>
        <translation>Regresión que halla su propio ε y deja fuera del tubo como mucho una proporción ν de los puntos.</translation>
    </message>
    <message>
        <source>Find outliers: one-class SVM</source>
        <translation>Atípicos: SVM de una clase</translation>
    </message>
    <message>
        <source>A boundary around one class that leaves at most a share ν of it outside.</source>
        <translation>Una frontera en torno a una clase que deja fuera como mucho una proporción ν de ella.</translation>
    </message>
    <message>
        <source>one-class SVM</source>
        <translation>SVM de una clase</translation>
    </message>
    <message>
        <source>Point at a setting to preview its model. Click or drag to use it.</source>
        <translation>Señala un ajuste para ver su modelo. Haz clic o arrastra para usarlo.</translation>
    </message>
    <message>
        <source>Click a cell to see its points on the plot.</source>
        <translation>Pulsa una celda para ver sus puntos en el gráfico.</translation>
    </message>
    <message>
        <source>What is caught against what is falsely flagged, as the threshold on the score moves.</source>
        <translation>Lo que se detecta frente a las falsas alarmas, al mover el umbral sobre la puntuación.</translation>
    </message>
    <message>
        <source>Predicted against actual</source>
        <translation>Predicho frente a real</translation>
    </message>
    <message>
        <source>A perfect prediction lies on the diagonal. Click a point to select it.</source>
        <translation>Una predicción perfecta cae en la diagonal. Haz clic en un punto para seleccionarlo.</translation>
    </message>
    <message>
        <source>Which features matter</source>
        <translation>Qué variables importan</translation>
    </message>
    <message>
        <source>Support vectors as images</source>
        <translation>Vectores de soporte como imágenes</translation>
    </message>
    <message>
        <source>The model is built from its support vectors alone. Click one to select it.</source>
        <translation>El modelo se construye solo con sus vectores de soporte. Haz clic en uno para seleccionarlo.</translation>
    </message>
    <message>
        <source>Drag the round handles to place your line, and the diamond to set its margin. Make the objective as small as you can.</source>
        <translation>Arrastra los tiradores redondos para colocar tu recta, y el rombo para fijar su margen. Haz el objetivo lo menor que puedas.</translation>
    </message>
    <message>
        <source>f(x) adds up a term for each support vector, and b. Drag the star to move x. Select a point to see how far its kernel reaches.</source>
        <translation>f(x) suma un término por cada vector de soporte, y b. Arrastra la estrella para mover x. Selecciona un punto para ver hasta dónde llega su kernel.</translation>
    </message>
    <message>
        <source>All that the dual knows of the points: how alike each two are. Click a row to see its point&apos;s reach.</source>
        <translation>Todo lo que el dual sabe de los puntos: cuánto se parecen dos a dos. Pulsa una fila para ver el alcance de su punto.</translation>
    </message>
    <message>
        <source>Lifted into space, the two sides are cut by a flat plane. Drag to turn it. With poly of degree 2 and coef0 = 0, this is the true feature space.</source>
        <translation>Elevados al espacio, un plano corta los dos lados. Arrastra para girarlo. Con poly de grado 2 y coef0 = 0, este es el verdadero espacio de características.</translation>
    </message>
    <message>
        <source>Map of scores</source>
        <translation>Mapa de puntuaciones</translation>
    </message>
    <message>
        <source>Click a plot to use its settings.</source>
        <translation>Pulsa un gráfico para usar sus valores.</translation>
    </message>
    <message>
        <source>Against the pins</source>
        <translation>Frente a los fijados</translation>
    </message>
    <message>
        <source>Pin a model (P), choose another, and compare them here. Choose by cross-validation, and report the test score.</source>
        <translation>Fija un modelo (P), elige otro y compáralos aquí. Elige por validación cruzada e informa de la puntuación de prueba.</translation>
    </message>
    <message>
        <source>The Bayes boundary is the best that any classifier can do. Boundaries refitted on fresh samples scatter when variance is high, and miss it together when bias is high.</source>
        <translation>La frontera de Bayes es lo mejor que puede lograr un clasificador. Las fronteras reajustadas con muestras nuevas se dispersan si la varianza es alta, y fallan juntas si el sesgo es alto.</translation>
    </message>
    <message>
        <source>Each step of SMO changes the α of two points: the one that is furthest from optimal, and the partner with which it gains most.</source>
        <translation>Cada paso de SMO cambia el α de dos puntos: el más alejado del óptimo y el compañero con el que más gana.</translation>
    </message>
    <message>
        <source>The plot</source>
        <translation>El gráfico</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Pérdida</translation>
    </message>
    <message>
        <source>Eigenvalues of the kernel matrix</source>
        <translation>Autovalores de la matriz del kernel</translation>
    </message>
    <message>
        <source>Boundary or curve</source>
        <translation>Frontera o curva</translation>
    </message>
    <message>
        <source>Margins or tube</source>
        <translation>Márgenes o tubo</translation>
    </message>
    <message>
        <source>Fits to fresh samples</source>
        <translation>Ajustes a muestras nuevas</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Etiqueta</translation>
    </message>
    <message>
        <source>The column to predict, by name or by number from 1, or none.</source>
        <translation>La columna que se predice, por nombre o por número desde 1, o none.</translation>
    </message>
    <message>
        <source>Horizontal axis</source>
        <translation>Eje horizontal</translation>
    </message>
    <message>
        <source>The column for the horizontal axis.</source>
        <translation>La columna del eje horizontal.</translation>
    </message>
    <message>
        <source>Vertical axis</source>
        <translation>Eje vertical</translation>
    </message>
    <message>
        <source>The column for the vertical axis, or none.</source>
        <translation>La columna del eje vertical, o none.</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Variables</translation>
    </message>
    <message>
        <source>The columns to train on: all, or a list such as a,b,c. Without it, the two axes.</source>
        <translation>Las columnas con las que se entrena: all, o una lista como a,b,c. Si se omite, los dos ejes.</translation>
    </message>
    <message>
        <source>The columns as they are</source>
        <translation>Las columnas tal cual</translation>
    </message>
    <message>
        <source>Two principal components</source>
        <translation>Dos componentes principales</translation>
    </message>
    <message>
        <source>Two principal components, standardised</source>
        <translation>Dos componentes principales, estandarizadas</translation>
    </message>
    <message>
        <source>Train on</source>
        <translation>Entrenar con</translation>
    </message>
    <message>
        <source>Projects the features, by default all columns of numbers, onto their first two principal components.</source>
        <translation>Proyecta las variables, por defecto todas las columnas numéricas, sobre sus dos primeras componentes principales.</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Peso</translation>
    </message>
    <message>
        <source>The column that gives each point&apos;s weight.</source>
        <translation>La columna que da el peso de cada punto.</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>Tipos</translation>
    </message>
    <message>
        <source>Corrects the types of columns, as in zip:category,code:identifier. The others are number, text and date.</source>
        <translation>Corrige el tipo de las columnas, como en cp:category,clave:identifier. Los demás son number, text y date.</translation>
    </message>
    <message>
        <source>Also missing</source>
        <translation>También falta</translation>
    </message>
    <message>
        <source>Further values that mean “missing”: -999 for every column, or glucose:0,mass:0 for some.</source>
        <translation>Otros valores que significan «falta»: -999 para todas las columnas, o glucosa:0,masa:0 para algunas.</translation>
    </message>
    <message>
        <source>Split at</source>
        <translation>Dividir en</translation>
    </message>
    <message>
        <source>Turns a numeric label into two classes: high, above this number or the median, and low.</source>
        <translation>Convierte una etiqueta numérica en dos clases: high, por encima de este número o de la mediana (median), y low.</translation>
    </message>
    <message>
        <source>Keep classes</source>
        <translation>Conservar clases</translation>
    </message>
    <message>
        <source>Keeps only the rows of these classes, as in a,b.</source>
        <translation>Conserva solo las filas de estas clases, como en a,b.</translation>
    </message>
    <message>
        <source>Against the rest</source>
        <translation>Contra el resto</translation>
    </message>
    <message>
        <source>Sets this class against all the others, which are then called rest.</source>
        <translation>Enfrenta esta clase a todas las demás, que pasan a llamarse rest.</translation>
    </message>
    <message>
        <source>Exercise by hand</source>
        <translation>Ejercicio a mano</translation>
    </message>
    <message>
        <source>Line (regression)</source>
        <translation>Recta (regresión)</translation>
    </message>
    <message>
        <source>Wave (regression)</source>
        <translation>Onda (regresión)</translation>
    </message>
    <message>
        <source>Sinc (regression)</source>
        <translation>Sinc (regresión)</translation>
    </message>
    <message>
        <source>Step (regression)</source>
        <translation>Escalón (regresión)</translation>
    </message>
    <message>
        <source>Outliers</source>
        <translation>Atípicos</translation>
    </message>
    <message>
        <source>The share of points that are thrown far off the curve.</source>
        <translation>La proporción de puntos que caen lejos de la curva.</translation>
    </message>
    <message>
        <source>The share of the points that is kept from training. Test points are hollow.</source>
        <translation>La proporción de puntos que se aparta del entrenamiento. Los puntos de prueba son huecos.</translation>
    </message>
    <message>
        <source>Stratify</source>
        <translation>Estratificar</translation>
    </message>
    <message>
        <source>Gives each class the same share of the test points, and of each fold.</source>
        <translation>Mantiene la proporción de cada clase en los puntos de prueba y en cada pliegue.</translation>
    </message>
    <message>
        <source>Gives each feature mean 0 and deviation 1 for training. The plot keeps its units.</source>
        <translation>Da a cada variable media 0 y desviación 1 para entrenar. El gráfico conserva sus unidades.</translation>
    </message>
    <message>
        <source>Shows one pair of classes, as a,b, or one class against the rest, with its own boundary, margins and support vectors.</source>
        <translation>Muestra un par de clases, como a,b, o una clase frente al resto, con su frontera, sus márgenes y sus vectores de soporte.</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>What is learned, and by which method.</source>
        <translation>Qué se aprende y con qué método.</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Fórmula</translation>
    </message>
    <message>
        <source>The custom kernel. dot is x·z, dist is ‖x − z‖ and l1 is Σ|xᵢ − zᵢ|.</source>
        <translation>El kernel propio. dot es x·z, dist es ‖x − z‖ y l1 es Σ|xᵢ − zᵢ|.</translation>
    </message>
    <message>
        <source>The price of slack. A small C keeps the model simple; a large C bends it to every point. inf allows no slack.</source>
        <translation>El precio de la holgura. Un C pequeño mantiene simple el modelo; uno grande lo curva hacia cada punto. inf no admite holgura.</translation>
    </message>
    <message>
        <source>At most this share of the points has slack, and at least this share are support vectors.</source>
        <translation>Como mucho esta proporción de los puntos tiene holgura, y al menos esta proporción son vectores de soporte.</translation>
    </message>
    <message>
        <source>Half the tube&apos;s height, in the target&apos;s units. Errors within the tube cost nothing.</source>
        <translation>La mitad de la altura del tubo, en las unidades del objetivo. Los errores dentro del tubo no cuestan nada.</translation>
    </message>
    <message>
        <source>How many of the nearest points vote. More give a smoother boundary.</source>
        <translation>Cuántos de los puntos más cercanos votan. Con más, la frontera es más suave.</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Aprender</translation>
    </message>
    <message>
        <source>The class that a one-class model learns, by default the first. The others count as outliers.</source>
        <translation>La clase que aprende un modelo de una clase; por defecto, la primera. Las demás cuentan como atípicas.</translation>
    </message>
    <message>
        <source>Stops each machine after this many SMO steps and shows the unfinished model. -1 is no limit.</source>
        <translation>Detiene cada máquina tras estos pasos de SMO y muestra el modelo sin terminar. Con -1 no hay límite.</translation>
    </message>
    <message>
        <source>Pair by pair</source>
        <translation>Par a par</translation>
    </message>
    <message>
        <source>Each against the rest</source>
        <translation>Cada una frente al resto</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Clases</translation>
    </message>
    <message>
        <source>Whether three or more classes are trained pair by pair, or each against all the others.</source>
        <translation>Si tres o más clases se entrenan par a par, o cada una frente a todas las demás.</translation>
    </message>
    <message>
        <source>Gives class probabilities. An SVM gets them by Platt scaling on five folds.</source>
        <translation>Da probabilidades de clase. Una SVM las obtiene con el escalado de Platt en cinco pliegues.</translation>
    </message>
    <message>
        <source>ν values</source>
        <translation>Valores de ν</translation>
    </message>
    <message>
        <source>The values of ν to try.</source>
        <translation>Los valores de ν que se prueban.</translation>
    </message>
    <message>
        <source>ε values</source>
        <translation>Valores de ε</translation>
    </message>
    <message>
        <source>The values of ε to try.</source>
        <translation>Los valores de ε que se prueban.</translation>
    </message>
    <message>
        <source>k values</source>
        <translation>Valores de k</translation>
    </message>
    <message>
        <source>The numbers of neighbours to try.</source>
        <translation>Los números de vecinos que se prueban.</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>A lo ancho</translation>
    </message>
    <message>
        <source>The map&apos;s second parameter.</source>
        <translation>El segundo parámetro del mapa.</translation>
    </message>
    <message>
        <source>Cross-validated score</source>
        <translation>Validación cruzada</translation>
    </message>
    <message>
        <source>Training score</source>
        <translation>Puntuación de entrenamiento</translation>
    </message>
    <message>
        <source>The kernels</source>
        <translation>Los kernels</translation>
    </message>
    <message>
        <source>Values of the parameters</source>
        <translation>Valores de los parámetros</translation>
    </message>
    <message>
        <source>The models</source>
        <translation>Los modelos</translation>
    </message>
    <message>
        <source>Test points, if any</source>
        <translation>Puntos de prueba, si los hay</translation>
    </message>
    <message>
        <source>Both, overlaid</source>
        <translation>Ambos, superpuestos</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automática</translation>
    </message>
    <message>
        <source>Slice</source>
        <translation>Corte</translation>
    </message>
    <message>
        <source>Two features, with the others held still.</source>
        <translation>Dos variables, con las demás fijas.</translation>
    </message>
    <message>
        <source>Principal plane</source>
        <translation>Plano principal</translation>
    </message>
    <message>
        <source>The plane along which the points spread most.</source>
        <translation>El plano en el que más se dispersan los puntos.</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Margen</translation>
    </message>
    <message>
        <source>f(x) itself runs across, so every point is on its true side.</source>
        <translation>A lo ancho va la propia f(x), así que cada punto está en su verdadero lado.</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Vista</translation>
    </message>
    <message>
        <source>How more than two features are shown. auto is a slice if axes are chosen, else pca.</source>
        <translation>Cómo se muestran más de dos variables. auto es un corte si se eligen ejes y, si no, pca.</translation>
    </message>
    <message>
        <source>Slice at</source>
        <translation>Corte en</translation>
    </message>
    <message>
        <source>Where a slice holds the other features, as name:value,…; by default at their training medians.</source>
        <translation>Dónde fija un corte las demás variables, como nombre:valor,…; por defecto, en sus medianas de entrenamiento.</translation>
    </message>
    <message>
        <source>Primal, dual</source>
        <translation>Primal, dual</translation>
    </message>
    <message>
        <source>Lagrangian</source>
        <translation>Lagrangiano</translation>
    </message>
    <message>
        <source>KKT</source>
        <translation>KKT</translation>
    </message>
    <message>
        <source>f(x)</source>
        <translation>f(x)</translation>
    </message>
    <message>
        <source>Formulas</source>
        <translation>Fórmulas</translation>
    </message>
    <message>
        <source>Which formulas are shown. Point at a term to see its points, and right-click to copy LaTeX.</source>
        <translation>Qué fórmulas se muestran. Señala un término para ver sus puntos, y usa el botón derecho para copiar LaTeX.</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>Prints the points as CSV.</source>
        <translation>Imprime los puntos como CSV.</translation>
    </message>
    <message>
        <source>Trains, and reports the model.</source>
        <translation>Entrena e informa del modelo.</translation>
    </message>
    <message>
        <source>Draws a figure or an animation.</source>
        <translation>Dibuja una figura o una animación.</translation>
    </message>
    <message>
        <source>Cross-validates a grid of C and γ.</source>
        <translation>Valida una rejilla de C y γ por validación cruzada.</translation>
    </message>
    <message>
        <source>Lists the built-in lessons.</source>
        <translation>Lista las lecciones incluidas.</translation>
    </message>
    <message>
        <source>The file&apos;s encoding, such as windows-1252, if it is not UTF-8.</source>
        <translation>La codificación del archivo, como windows-1252, si no es UTF-8.</translation>
    </message>
    <message>
        <source>The file&apos;s decimal mark, where its numbers leave that open.</source>
        <translation>El separador decimal del archivo, si sus números lo dejan en duda.</translation>
    </message>
    <message>
        <source>A separate file of test points.</source>
        <translation>Un archivo aparte con puntos de prueba.</translation>
    </message>
    <message>
        <source>A built-in lesson in place of FILE.</source>
        <translation>Una lección incluida, en lugar de FILE.</translation>
    </message>
    <message>
        <source>The lesson&apos;s step, from 1.</source>
        <translation>El paso de la lección, desde 1.</translation>
    </message>
    <message>
        <source>Prints the result as JSON.</source>
        <translation>Imprime el resultado como JSON.</translation>
    </message>
    <message>
        <source>The file to write; -o for short.</source>
        <translation>El archivo que se escribe; abreviado, -o.</translation>
    </message>
    <message>
        <source>The language, if not the system&apos;s.</source>
        <translation>El idioma, si no es el del sistema.</translation>
    </message>
    <message>
        <source>Prints this help.</source>
        <translation>Imprime esta ayuda.</translation>
    </message>
    <message>
        <source>Prints the version.</source>
        <translation>Imprime la versión.</translation>
    </message>
    <message>
        <source>“%1” is neither a file nor a command. The commands are %2.</source>
        <translation>«%1» no es un archivo ni una orden. Las órdenes son %2.</translation>
    </message>
    <message>
        <source>Only one file can be given, so “%1” is one too many.</source>
        <translation>Solo se admite un archivo, así que sobra «%1».</translation>
    </message>
    <message>
        <source>--%1 goes only with these commands: %2.</source>
        <translation>--%1 solo vale con estas órdenes: %2.</translation>
    </message>
    <message>
        <source>%1 must be %2, not “%3”.</source>
        <translation>%1 debe ser %2, no «%3».</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>uno de %1</translation>
    </message>
    <message>
        <source>%1 is also the input. Choose another name for the output.</source>
        <translation>%1 es también la entrada. Elige otro nombre para la salida.</translation>
    </message>
    <message>
        <source>%1 needs --output (-o) with a name that ends in one of %2.</source>
        <translation>%1 necesita --output (-o) con un nombre que termine en uno de %2.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>No se puede escribir %1: %2.</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>aviso: %1</translation>
    </message>
    <message>
        <source>For example: %1</source>
        <translation>Por ejemplo: %1</translation>
    </message>
    <message>
        <source>Takes %1.</source>
        <translation>Admite %1.</translation>
    </message>
    <message>
        <source>Usage: svm-explorer [COMMAND] [FILE] [options]</source>
        <translation>Uso: svm-explorer [ORDEN] [FILE] [opciones]</translation>
    </message>
    <message>
        <source>Without a command, opens the window. FILE is a data file, a project (.svmx) or a lesson (.svml);
without it, the points are generated. Options are shown with their defaults.</source>
        <translation>Sin orden, abre la ventana. FILE es un archivo de datos, un proyecto (.svmx) o una lección (.svml);
sin él, los puntos se generan. Las opciones figuran con su valor predeterminado.</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Órdenes</translation>
    </message>
    <message>
        <source>Input and output</source>
        <translation>Entrada y salida</translation>
    </message>
    <message>
        <source>Generated data</source>
        <translation>Datos generados</translation>
    </message>
    <message>
        <source>Preparation</source>
        <translation>Preparación</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Figura</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Vista</translation>
    </message>
    <message>
        <source>Search and evaluation</source>
        <translation>Búsqueda y evaluación</translation>
    </message>
    <message>
        <source>Give only one of FILE, --sample and --lesson.</source>
        <translation>Indica solo uno de FILE, --sample y --lesson.</translation>
    </message>
    <message>
        <source>--%1 needs a data file to choose columns from.</source>
        <translation>--%1 necesita un archivo de datos del que elegir columnas.</translation>
    </message>
    <message>
        <source>--step needs a lesson.</source>
        <translation>--step necesita una lección.</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>un número entero de %1 a %2</translation>
    </message>
    <message>
        <source>--class-weight names “%1”, but the classes are %2.</source>
        <translation>--class-weight nombra «%1», pero las clases son %2.</translation>
    </message>
    <message>
        <source>--pair must be two different classes with a comma between them. The classes are %1.</source>
        <translation>--pair debe ser dos clases distintas separadas por una coma. Las clases son %1.</translation>
    </message>
    <message>
        <source>--select names a row past the last, which is %1.</source>
        <translation>--select nombra una fila posterior a la última, que es la %1.</translation>
    </message>
    <message>
        <source>Give either --test-size or --test-file.</source>
        <translation>Indica --test-size o --test-file, no ambos.</translation>
    </message>
    <message>
        <source>Rows skipped for a missing value: %1</source>
        <translation>Filas omitidas por faltar un valor: %1</translation>
    </message>
    <message>
        <source>That would be more than 20 million decision values. Predict fewer points, or use the shape ovr.</source>
        <translation>Serían más de 20 millones de valores de decisión. Predice menos puntos o usa la forma ovr.</translation>
    </message>
    <message>
        <source>margin</source>
        <translation>margen</translation>
    </message>
    <message>
        <source>primal</source>
        <translation>primal</translation>
    </message>
    <message>
        <source>dual</source>
        <translation>dual</translation>
    </message>
    <message>
        <source>steps</source>
        <translation>pasos</translation>
    </message>
    <message>
        <source>Run svm-explorer --help to see the options.</source>
        <translation>Ejecuta svm-explorer --help para ver las opciones.</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>No hay memoria suficiente.</translation>
    </message>
    <message>
        <source>There is no display to open the window on. The commands work without one; see --help.</source>
        <translation>No hay pantalla en la que abrir la ventana. Las órdenes funcionan sin ella; consulta --help.</translation>
    </message>
    <message>
        <source>The ARFF header does not end in a @data line.</source>
        <translation>La cabecera ARFF no termina en una línea @data.</translation>
    </message>
    <message>
        <source>Line %1 has %2 values, but %3 attributes are declared.</source>
        <translation>La línea %1 tiene %2 valores, pero se declaran %3 atributos.</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>columna %1</translation>
    </message>
    <message>
        <source>feature %1</source>
        <translation>variable %1</translation>
    </message>
    <message>
        <source>There is no column “%1”. Give a number from 1 to %2, or one of: %3.</source>
        <translation>No existe la columna «%1». Indica un número de 1 a %2, o una de estas: %3.</translation>
    </message>
    <message>
        <source>Line %1 has %2 cells where %3 are expected. Put quotes around text that contains the separator; with decimal commas, separate cells by semicolons.</source>
        <translation>La línea %1 tiene %2 celdas y se esperaban %3. Pon entre comillas el texto que contenga el separador; con comas decimales, separa las celdas con punto y coma.</translation>
    </message>
    <message>
        <source>Line %1, %2: “%3”</source>
        <translation>Línea %1, %2: «%3»</translation>
    </message>
    <message>
        <source>%1 could have a decimal mark or a thousands mark. Say which decimal mark the file uses.</source>
        <translation>%1 puede llevar un separador decimal o uno de millares. Indica qué separador decimal usa el archivo.</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2.</source>
        <translation>%1 supera el límite de %2.</translation>
    </message>
    <message>
        <source>The label that ends on line %1 spans several lines. A quote may be unmatched.</source>
        <translation>La etiqueta que termina en la línea %1 ocupa varias líneas. Puede haber unas comillas sin cerrar.</translation>
    </message>
    <message>
        <source>No row has a value in every chosen column.</source>
        <translation>Ninguna fila tiene valor en todas las columnas elegidas.</translation>
    </message>
    <message>
        <source>There are more than %1 points, which is the limit. Take a sample.</source>
        <translation>Hay más de %1 puntos, que es el límite. Toma una muestra.</translation>
    </message>
    <message>
        <source>first principal component</source>
        <translation>primera componente principal</translation>
    </message>
    <message>
        <source>second principal component</source>
        <translation>segunda componente principal</translation>
    </message>
    <message>
        <source>%1 is a folder, not a file.</source>
        <translation>%1 es una carpeta, no un archivo.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>No se puede leer %1: %2.</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 MB.</source>
        <translation>%1 supera el límite de %2 MB.</translation>
    </message>
    <message>
        <source>“%1” is not a known encoding.</source>
        <translation>«%1» no es una codificación conocida.</translation>
    </message>
    <message>
        <source>The file is not text in the %1 encoding. Name its encoding, or save it as UTF-8.</source>
        <translation>El archivo no es texto en la codificación %1. Indica su codificación o guárdalo como UTF-8.</translation>
    </message>
    <message>
        <source>Iris flowers</source>
        <translation>Flores de iris</translation>
    </message>
    <message>
        <source>Palmer penguins</source>
        <translation>Pingüinos de Palmer</translation>
    </message>
    <message>
        <source>The file is damaged near line %1: %2.</source>
        <translation>El archivo está dañado cerca de la línea %1: %2.</translation>
    </message>
    <message>
        <source>The file is not in the format “%1”.</source>
        <translation>El archivo no tiene el formato «%1».</translation>
    </message>
    <message>
        <source>The file was saved by a newer release (format version %1). Update SVM Explorer to open it.</source>
        <translation>El archivo se guardó con una versión más reciente (formato %1). Actualiza SVM Explorer para abrirlo.</translation>
    </message>
    <message>
        <source>The file is damaged: “%1” is not valid.</source>
        <translation>El archivo está dañado: «%1» no es válido.</translation>
    </message>
    <message>
        <source>Line %1 has “%2” where index:value is expected, with the indices rising.</source>
        <translation>La línea %1 tiene «%2» donde se esperaba índice:valor, con los índices en orden creciente.</translation>
    </message>
    <message>
        <source>Line %1 does not start with a label.</source>
        <translation>La línea %1 no empieza por una etiqueta.</translation>
    </message>
    <message>
        <source>support vectors</source>
        <translation>vectores de soporte</translation>
    </message>
    <message>
        <source>Line %1 opens a quote that is never closed.</source>
        <translation>La línea %1 abre unas comillas que no se cierran.</translation>
    </message>
    <message>
        <source>There are more than %1 columns, which is the limit.</source>
        <translation>Hay más de %1 columnas, que es el límite.</translation>
    </message>
    <message>
        <source>There are no rows of numbers. Each row needs x, y and a label.</source>
        <translation>No hay filas de números. Cada fila necesita x, y y una etiqueta.</translation>
    </message>
    <message>
        <source>class</source>
        <translation>clase</translation>
    </message>
    <message>
        <source>There can be at most %1 points.</source>
        <translation>Puede haber como mucho %1 puntos.</translation>
    </message>
    <message>
        <source>There can be at most %1 classes.</source>
        <translation>Puede haber como mucho %1 clases.</translation>
    </message>
    <message>
        <source>A coordinate must be a number no larger than %1.</source>
        <translation>Una coordenada debe ser un número no mayor que %1.</translation>
    </message>
    <message>
        <source>A weight must be 0, or a number from %1 to %2.</source>
        <translation>Un peso debe ser 0, o un número de %1 a %2.</translation>
    </message>
    <message>
        <source>A class needs a name.</source>
        <translation>Una clase necesita un nombre.</translation>
    </message>
    <message>
        <source>Wait for training to finish.</source>
        <translation>Espera a que termine el entrenamiento.</translation>
    </message>
    <message>
        <source>%1 (standardised)</source>
        <translation>%1 (estandarizado)</translation>
    </message>
    <message>
        <source>Cross-validation needs training points of two classes or more.</source>
        <translation>La validación cruzada necesita puntos de entrenamiento de dos clases o más.</translation>
    </message>
    <message>
        <source>Class “%1” has too few training points (%2) for %3 folds. Add points or use fewer folds.</source>
        <translation>La clase «%1» tiene muy pocos puntos de entrenamiento (%2) para %3 pliegues. Añade puntos o usa menos pliegues.</translation>
    </message>
    <message>
        <source>There is no setting called “%1”.</source>
        <translation>No existe el ajuste «%1».</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>un número de %1 a %2</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true o false</translation>
    </message>
    <message>
        <source>text of at most 500 characters</source>
        <translation>un texto de 500 caracteres como mucho</translation>
    </message>
    <message>
        <source>a list from %1</source>
        <translation>una lista tomada de %1</translation>
    </message>
    <message>
        <source>like 800x600 (32 to 16000 pixels), 3.5x3.5in (0.5 to 100) or 9x6cm (1 to 250)</source>
        <translation>como 800x600 (de 32 a 16000 píxeles), 3.5x3.5in (de 0.5 a 100) o 9x6cm (de 1 a 250)</translation>
    </message>
    <message>
        <source>step, none, or a numeric option and its range, like gamma:0.01:10</source>
        <translation>step, none, o una opción numérica con su intervalo, como gamma:0.01:10</translation>
    </message>
    <message>
        <source>%1, or inf for the hard margin</source>
        <translation>%1, o inf para el margen duro</translation>
    </message>
    <message>
        <source>scale, auto or a number that is not negative</source>
        <translation>scale, auto o un número no negativo</translation>
    </message>
    <message>
        <source>none, balanced or label:weight,… with every weight above zero</source>
        <translation>none, balanced o etiqueta:peso,… con todos los pesos mayores que cero</translation>
    </message>
    <message>
        <source>auto, or two rising numbers like -3,3</source>
        <translation>auto, o dos números crecientes como -3,3</translation>
    </message>
    <message>
        <source>auto, or a point like 1.5,-2</source>
        <translation>auto, o un punto como 1.5,-2</translation>
    </message>
    <message>
        <source>auto, or two points and half the margin&apos;s width, like 0,0,1,1,0.5</source>
        <translation>auto, o dos puntos y la mitad de la anchura del margen, como 0,0,1,1,0.5</translation>
    </message>
    <message>
        <source>none, or row numbers from 0, like 13,17</source>
        <translation>none, o números de fila desde 0, como 13,17</translation>
    </message>
    <message>
        <source>%1 kernel</source>
        <translation>kernel %1</translation>
    </message>
    <message>
        <source>degree %1</source>
        <translation>grado %1</translation>
    </message>
    <message>
        <source>balanced classes</source>
        <translation>clases equilibradas</translation>
    </message>
    <message>
        <source>weighted classes</source>
        <translation>clases con pesos</translation>
    </message>
    <message>
        <source>standardised</source>
        <translation>estandarizado</translation>
    </message>
    <message>
        <source>%1 vs %2</source>
        <translation>%1 frente a %2</translation>
    </message>
    <message>
        <source>Training needs points of two classes or more. Add another class.</source>
        <translation>Para entrenar hacen falta puntos de dos clases o más. Añade otra clase.</translation>
    </message>
    <message>
        <source>The kernel overflows. Lower the degree or γ, or standardise to shrink the scale of the data.</source>
        <translation>El kernel se desborda. Baja el grado o γ, o estandariza para reducir la escala de los datos.</translation>
    </message>
    <message>
        <source>Not separable: this kernel finds no hard margin for %1. Use a finite C or a more flexible kernel.</source>
        <translation>No separable: este kernel no encuentra un margen duro para %1. Usa un C finito o un kernel más flexible.</translation>
    </message>
    <message>
        <source>Provisional: fitted on a sample of the points.</source>
        <translation>Provisional: ajustado con una muestra de los puntos.</translation>
    </message>
    <message>
        <source>Unfinished: stopped at the step limit (max_iter = %1).</source>
        <translation>Sin terminar: detenido en el límite de pasos (max_iter = %1).</translation>
    </message>
    <message>
        <source>No points can be held out for testing, because class “%1” has only one.</source>
        <translation>No se pueden reservar puntos de prueba porque la clase «%1» solo tiene uno.</translation>
    </message>
    <message>
        <source>There is no boundary: points of different classes lie in the same places and cancel out.</source>
        <translation>No hay frontera: hay puntos de clases distintas en los mismos sitios y se anulan.</translation>
    </message>
    <message>
        <source>At %1 of %2 points the predicted class is not the likeliest one. Probabilities come from a separate sigmoid, fitted by cross-validation, that need not cross ½ where f = 0.</source>
        <translation>En %1 de %2 puntos la clase predicha no es la más probable. Las probabilidades salen de una sigmoide aparte, ajustada por validación cruzada, que no tiene por qué valer ½ donde f = 0.</translation>
    </message>
    <message>
        <source>%1-fold cross-validation.</source>
        <translation>Validación cruzada de %1 pliegues.</translation>
    </message>
    <message>
        <source>Support vectors</source>
        <translation>Vectores de soporte</translation>
    </message>
    <message>
        <source>by class</source>
        <translation>por clase</translation>
    </message>
    <message>
        <source>on the margin</source>
        <translation>sobre el margen</translation>
    </message>
    <message>
        <source>Training accuracy</source>
        <translation>Exactitud de entrenamiento</translation>
    </message>
    <message>
        <source>Test accuracy</source>
        <translation>Exactitud de prueba</translation>
    </message>
    <message>
        <source>Margin width</source>
        <translation>Anchura del margen</translation>
    </message>
    <message>
        <source>Fit time</source>
        <translation>Tiempo de ajuste</translation>
    </message>
    <message>
        <source>inside</source>
        <translation>dentro</translation>
    </message>
    <message>
        <source>Weight of class %1</source>
        <translation>Peso de la clase %1</translation>
    </message>
    <message>
        <source>The weight of class “%1” must be a number above zero.</source>
        <translation>El peso de la clase «%1» debe ser un número mayor que cero.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguno</translation>
    </message>
    <message>
        <source>balanced</source>
        <translation>equilibrados</translation>
    </message>
    <message>
        <source>all pairs</source>
        <translation>todos los pares</translation>
    </message>
    <message>
        <source>In scikit-learn: %1</source>
        <translation>En scikit-learn: %1</translation>
    </message>
    <message>
        <source>Another seed</source>
        <translation>Otra semilla</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>A GIF needs a sweep, such as gamma:0.01:10, or step for the solver&apos;s run.</source>
        <translation>Un GIF necesita un barrido, como gamma:0.01:10, o step para los pasos del optimizador.</translation>
    </message>
    <message>
        <source>There is not enough memory for an image of this size.</source>
        <translation>No hay memoria suficiente para una imagen de este tamaño.</translation>
    </message>
    <message>
        <source>The image would have more than %1 million pixels, or more than 32000 on a side. Lower its size or dpi.</source>
        <translation>La imagen tendría más de %1 millones de píxeles, o más de 32000 de lado. Baja su tamaño o su resolución.</translation>
    </message>
    <message>
        <source>The figure is too small for its text. Enlarge it, or lower the font size or dpi.</source>
        <translation>La figura es demasiado pequeña para su texto. Agrándala, o baja el tamaño de letra o la resolución.</translation>
    </message>
    <message>
        <source>The figure is too large for its text. Make it smaller, or raise the font size or dpi.</source>
        <translation>La figura es demasiado grande para su texto. Redúcela, o sube el tamaño de letra o la resolución.</translation>
    </message>
    <message>
        <source>no model</source>
        <translation>sin modelo</translation>
    </message>
    <message>
        <source>unfinished</source>
        <translation>sin terminar</translation>
    </message>
    <message>
        <source>A sample of the points is drawn.</source>
        <translation>Se dibuja una muestra de los puntos.</translation>
    </message>
    <message>
        <source>Test points</source>
        <translation>Puntos de prueba</translation>
    </message>
    <message>
        <source>Training points</source>
        <translation>Puntos de entrenamiento</translation>
    </message>
    <message>
        <source>predicted class</source>
        <translation>clase predicha</translation>
    </message>
    <message>
        <source>true class</source>
        <translation>clase real</translation>
    </message>
    <message>
        <source>%1 predicted as %2: %3</source>
        <translation>%1 predicha como %2: %3</translation>
    </message>
    <message>
        <source>false positive rate</source>
        <translation>tasa de falsos positivos</translation>
    </message>
    <message>
        <source>true positive rate</source>
        <translation>tasa de verdaderos positivos</translation>
    </message>
    <message>
        <source>chance</source>
        <translation>azar</translation>
    </message>
    <message>
        <source>There are no test points. Set a test share, or open a test file.</source>
        <translation>No hay puntos de prueba. Fija una proporción de prueba o abre un archivo de prueba.</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Calculando…</translation>
    </message>
    <message>
        <source>on the plane f = 0</source>
        <translation>en el plano f = 0</translation>
    </message>
    <message>
        <source>loss</source>
        <translation>pérdida</translation>
    </message>
    <message>
        <source>%1. A sample: %2 of %3 points.</source>
        <translation>%1. Una muestra: %2 de %3 puntos.</translation>
    </message>
    <message>
        <source>class %1</source>
        <translation>clase %1</translation>
    </message>
    <message>
        <source>%1; step %2</source>
        <translation>%1; paso %2</translation>
    </message>
    <message>
        <source>other classes</source>
        <translation>otras clases</translation>
    </message>
    <message>
        <source>test point</source>
        <translation>punto de prueba</translation>
    </message>
    <message>
        <source>classes coincide</source>
        <translation>clases coincidentes</translation>
    </message>
    <message>
        <source>boundary</source>
        <translation>frontera</translation>
    </message>
    <message>
        <source>support vector</source>
        <translation>vector de soporte</translation>
    </message>
    <message>
        <source>slack</source>
        <translation>holgura</translation>
    </message>
    <message>
        <source>area ∝ α</source>
        <translation>área ∝ α</translation>
    </message>
    <message>
        <source>Bayes boundary</source>
        <translation>Frontera de Bayes</translation>
    </message>
    <message>
        <source>fresh samples</source>
        <translation>muestras nuevas</translation>
    </message>
    <message>
        <source>likeliest class changes</source>
        <translation>cambia la clase más probable</translation>
    </message>
    <message>
        <source>the selected point&apos;s kernel</source>
        <translation>kernel del punto elegido</translation>
    </message>
    <message>
        <source>probe</source>
        <translation>sonda</translation>
    </message>
    <message>
        <source>your line</source>
        <translation>tu recta</translation>
    </message>
    <message>
        <source>working pair</source>
        <translation>par de trabajo</translation>
    </message>
    <message>
        <source>pinned: %1</source>
        <translation>fijada: %1</translation>
    </message>
    <message>
        <source>tied vote</source>
        <translation>voto empatado</translation>
    </message>
    <message>
        <source>now</source>
        <translation>actual</translation>
    </message>
    <message>
        <source>best</source>
        <translation>mejor</translation>
    </message>
    <message>
        <source>degree</source>
        <translation>grado</translation>
    </message>
    <message>
        <source>accuracy</source>
        <translation>exactitud</translation>
    </message>
    <message>
        <source>cross-validated ± 1 s.d.</source>
        <translation>validación cruzada ± 1 d. t.</translation>
    </message>
    <message>
        <source>training</source>
        <translation>entrenamiento</translation>
    </message>
    <message>
        <source>SMO step</source>
        <translation>Paso de SMO</translation>
    </message>
    <message>
        <source>objective</source>
        <translation>objetivo</translation>
    </message>
    <message>
        <source>duality gap</source>
        <translation>brecha de dualidad</translation>
    </message>
    <message>
        <source>Run on a sample of %1 points.</source>
        <translation>Ejecutado con una muestra de %1 puntos.</translation>
    </message>
    <message>
        <source>Plain SMO is still crawling after %1 steps; training itself switches to a faster method.</source>
        <translation>El SMO simple aún avanza a duras penas tras %1 pasos; el entrenamiento real pasa a un método más rápido.</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>%1 más</translation>
    </message>
    <message>
        <source>f(x) overflows at the probe. Move it nearer to the points.</source>
        <translation>f(x) se desborda en la sonda. Acércala a los puntos.</translation>
    </message>
    <message>
        <source>y = +1 is %1.</source>
        <translation>y = +1 es %1.</translation>
    </message>
    <message>
        <source>Gap, primal − dual</source>
        <translation>Brecha, primal − dual</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
    <message>
        <source>With slack</source>
        <translation>Con holgura</translation>
    </message>
    <message>
        <source>Objective</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>Yours is %1 times the optimum.</source>
        <translation>El tuyo es %1 veces el óptimo.</translation>
    </message>
    <message>
        <source>Select a point, here or on the plot.</source>
        <translation>Elige un punto, aquí o en el gráfico.</translation>
    </message>
    <message>
        <source>Remove all other points</source>
        <translation>Quitar los demás puntos</translation>
    </message>
    <message>
        <source>Use the linear kernel</source>
        <translation>Usar el kernel lineal</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspector</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Por qué</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>Ajustar</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>Algoritmo</translation>
    </message>
    <message>
        <source>Export this figure…</source>
        <translation>Exportar esta figura…</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Reproducir o pausar</translation>
    </message>
    <message>
        <source>One step back</source>
        <translation>Un paso atrás</translation>
    </message>
    <message>
        <source>One step on</source>
        <translation>Un paso adelante</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Working pair</source>
        <translation>Par de trabajo</translation>
    </message>
    <message>
        <source>Worst violation</source>
        <translation>Mayor violación</translation>
    </message>
    <message>
        <source>precision</source>
        <translation>precisión</translation>
    </message>
    <message>
        <source>recall</source>
        <translation>sensib.</translation>
    </message>
    <message>
        <source>Balanced accuracy</source>
        <translation>Exactitud equilibrada</translation>
    </message>
    <message>
        <source>These points were not generated, so their true distribution is unknown.</source>
        <translation>Estos puntos no son generados, así que se desconoce su verdadera distribución.</translation>
    </message>
    <message>
        <source>Bayes error</source>
        <translation>Error de Bayes</translation>
    </message>
    <message>
        <source>Training error</source>
        <translation>Error de entrenamiento</translation>
    </message>
    <message>
        <source>Test error</source>
        <translation>Error de prueba</translation>
    </message>
    <message>
        <source>Standardise</source>
        <translation>Estandarizar</translation>
    </message>
    <message>
        <source>Break ties</source>
        <translation>Deshacer empates</translation>
    </message>
    <message>
        <source>Show where they disagree</source>
        <translation>Mostrar dónde discrepan</translation>
    </message>
    <message>
        <source>Selected points: %1</source>
        <translation>Puntos elegidos: %1</translation>
    </message>
    <message>
        <source>Your own points</source>
        <translation>Tus propios puntos</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Datos</translation>
    </message>
    <message>
        <source>Where the points come from. Undo brings the earlier ones back.</source>
        <translation>De dónde salen los puntos. Deshacer recupera los anteriores.</translation>
    </message>
    <message>
        <source>Blank canvas</source>
        <translation>Lienzo en blanco</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Abrir un archivo…</translation>
    </message>
    <message>
        <source>While the blobs are far apart, C changes nothing. Overlap shows what it does.</source>
        <translation>Mientras las nubes están muy separadas, C no cambia nada. Al solaparse se ve lo que hace.</translation>
    </message>
    <message>
        <source>Pull them apart</source>
        <translation>Separarlas</translation>
    </message>
    <message>
        <source>Make them overlap</source>
        <translation>Solaparlas</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Etiqueta</translation>
    </message>
    <message>
        <source>Axes</source>
        <translation>Ejes</translation>
    </message>
    <message>
        <source>Points: %1</source>
        <translation>Puntos: %1</translation>
    </message>
    <message>
        <source>Test file: %1</source>
        <translation>Archivo de prueba: %1</translation>
    </message>
    <message>
        <source>Previous step (Page Up)</source>
        <translation>Paso anterior (Re Pág)</translation>
    </message>
    <message>
        <source>Next step (Page Down)</source>
        <translation>Paso siguiente (Av Pág)</translation>
    </message>
    <message>
        <source>Reset the step (R)</source>
        <translation>Reiniciar el paso (R)</translation>
    </message>
    <message>
        <source>Leave the lesson and return to your own work</source>
        <translation>Salir de la lección y volver a tu trabajo</translation>
    </message>
    <message>
        <source>Hide answer</source>
        <translation>Ocultar respuesta</translation>
    </message>
    <message>
        <source>Show answer</source>
        <translation>Ver respuesta</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Peso</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>«%1» no es un número.</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Add a point</source>
        <translation>Añadir un punto</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Type into a cell to change it.</source>
        <translation>Escribe en una celda para cambiarla.</translation>
    </message>
    <message>
        <source>Cancelled: the picture is out of date</source>
        <translation>Cancelado: el dibujo no está al día</translation>
    </message>
    <message>
        <source>Training…</source>
        <translation>Entrenando…</translation>
    </message>
    <message>
        <source>No model</source>
        <translation>Sin modelo</translation>
    </message>
    <message>
        <source>Converged in %1 ms</source>
        <translation>Convergió en %1 ms</translation>
    </message>
    <message>
        <source>Stopped unfinished after %1 ms</source>
        <translation>Detenido sin terminar tras %1 ms</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Train again</source>
        <translation>Volver a entrenar</translation>
    </message>
    <message>
        <source>Pasted table</source>
        <translation>Tabla pegada</translation>
    </message>
    <message>
        <source>(tied)</source>
        <translation>(empate)</translation>
    </message>
    <message>
        <source>votes: %1</source>
        <translation>votos: %1</translation>
    </message>
    <message>
        <source>its score: %1</source>
        <translation>su puntuación: %1</translation>
    </message>
    <message>
        <source>scores: %1</source>
        <translation>puntuaciones: %1</translation>
    </message>
    <message>
        <source>f(x) overflows here</source>
        <translation>f(x) se desborda aquí</translation>
    </message>
    <message>
        <source>weight %1</source>
        <translation>peso %1</translation>
    </message>
    <message>
        <source>A test point, predicted as %1. It takes no part in training.</source>
        <translation>Un punto de prueba, predicho como %1. No interviene en el entrenamiento.</translation>
    </message>
    <message>
        <source>It takes no part in training this pair.</source>
        <translation>No interviene en el entrenamiento de este par.</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Atajos</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Glosario</translation>
    </message>
    <message>
        <source>About SVM Explorer</source>
        <translation>Acerca de SVM Explorer</translation>
    </message>
    <message>
        <source>Class to draw with</source>
        <translation>Clase con la que dibujar</translation>
    </message>
    <message>
        <source>new class</source>
        <translation>clase nueva</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos los archivos</translation>
    </message>
    <message>
        <source>%1 exists already. Replace it?</source>
        <translation>%1 ya existe. ¿Reemplazarlo?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>My lesson</source>
        <translation>Mi lección</translation>
    </message>
    <message>
        <source>Note or question</source>
        <translation>Nota o pregunta</translation>
    </message>
    <message>
        <source>Hidden answer</source>
        <translation>Respuesta oculta</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Estándar</translation>
    </message>
    <message>
        <source>Slide, 16:9</source>
        <translation>Diapositiva, 16:9</translation>
    </message>
    <message>
        <source>Paper column</source>
        <translation>Columna de artículo</translation>
    </message>
    <message>
        <source>Notebook square</source>
        <translation>Cuadrado de cuaderno</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Plantilla</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Personalizado</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Limits, animation and layers</source>
        <translation>Límites, animación y capas</translation>
    </message>
    <message>
        <source>Export a figure</source>
        <translation>Exportar una figura</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Guardar…</translation>
    </message>
    <message>
        <source>figure</source>
        <translation>figura</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Guardado %1</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>The animation sweeps %1.</source>
        <translation>La animación barre %1.</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Guardando…</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Decimal comma</source>
        <translation>Coma decimal</translation>
    </message>
    <message>
        <source>Decimal point</source>
        <translation>Punto decimal</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Projects, lessons and data</source>
        <translation>Proyectos, lecciones y datos</translation>
    </message>
    <message>
        <source>Open a test file</source>
        <translation>Abrir un archivo de prueba</translation>
    </message>
    <message>
        <source>project</source>
        <translation>proyecto</translation>
    </message>
    <message>
        <source>lesson</source>
        <translation>leccion</translation>
    </message>
    <message>
        <source>The command is on the clipboard.</source>
        <translation>La orden está en el portapapeles.</translation>
    </message>
    <message>
        <source>The command must read these points and pins from a file. Save the project first?</source>
        <translation>La orden debe leer de un archivo estos puntos y las fronteras fijadas. ¿Guardar antes el proyecto?</translation>
    </message>
    <message>
        <source>Save the changes to your project?</source>
        <translation>¿Guardar los cambios de tu proyecto?</translation>
    </message>
    <message>
        <source>Save the lesson that you are writing?</source>
        <translation>¿Guardar la lección que estás escribiendo?</translation>
    </message>
    <message>
        <source>SVM Explorer did not close properly, and there was unsaved work. Restore it?</source>
        <translation>SVM Explorer no se cerró correctamente y había trabajo sin guardar. ¿Recuperarlo?</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Recuperar</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Ahora no</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nuevo</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Abrir…</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>Abrir reciente</translation>
    </message>
    <message>
        <source>Open a test file…</source>
        <translation>Abrir un archivo de prueba…</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Guardar como…</translation>
    </message>
    <message>
        <source>Export a figure…</source>
        <translation>Exportar una figura…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Export code or a table</source>
        <translation>Exportar código o una tabla</translation>
    </message>
    <message>
        <source>scikit-learn script…</source>
        <translation>Script de scikit-learn…</translation>
    </message>
    <message>
        <source>Points with α, ξ and f(x), as CSV…</source>
        <translation>Puntos con α, ξ y f(x), como CSV…</translation>
    </message>
    <message>
        <source>Dual solution, as LaTeX…</source>
        <translation>Solución dual, como LaTeX…</translation>
    </message>
    <message>
        <source>Search results, as CSV…</source>
        <translation>Resultados de la búsqueda, como CSV…</translation>
    </message>
    <message>
        <source>Copy as command line</source>
        <translation>Copiar como línea de órdenes</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Move and inspect points</source>
        <translation>Mover e inspeccionar puntos</translation>
    </message>
    <message>
        <source>Select points</source>
        <translation>Seleccionar puntos</translation>
    </message>
    <message>
        <source>Add points</source>
        <translation>Añadir puntos</translation>
    </message>
    <message>
        <source>Spray points</source>
        <translation>Rociar puntos</translation>
    </message>
    <message>
        <source>Erase points</source>
        <translation>Borrar puntos</translation>
    </message>
    <message>
        <source>Snap to a grid</source>
        <translation>Ajustar a una cuadrícula</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Edición</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Paste a table</source>
        <translation>Pegar una tabla</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Seleccionar todo</translation>
    </message>
    <message>
        <source>Select the next support vector</source>
        <translation>Seleccionar el siguiente vector de soporte</translation>
    </message>
    <message>
        <source>Select the previous support vector</source>
        <translation>Seleccionar el vector de soporte anterior</translation>
    </message>
    <message>
        <source>Give the selection the drawing class</source>
        <translation>Dar a la selección la clase de dibujo</translation>
    </message>
    <message>
        <source>Weigh the selection…</source>
        <translation>Dar un peso a la selección…</translation>
    </message>
    <message>
        <source>The weight multiplies C for these points. 0 leaves them out of training.</source>
        <translation>El peso multiplica C para estos puntos. Con 0 quedan fuera del entrenamiento.</translation>
    </message>
    <message>
        <source>Delete the selection</source>
        <translation>Eliminar la selección</translation>
    </message>
    <message>
        <source>Keep only the support vectors</source>
        <translation>Conservar solo los vectores de soporte</translation>
    </message>
    <message>
        <source>Table of points…</source>
        <translation>Tabla de puntos…</translation>
    </message>
    <message>
        <source>Notes…</source>
        <translation>Notas…</translation>
    </message>
    <message>
        <source>Notes are saved with the project, and shown in its summary.</source>
        <translation>Las notas se guardan con el proyecto y aparecen en su resumen.</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Rueda</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Acercar o alejar</translation>
    </message>
    <message>
        <source>Right drag</source>
        <translation>Arrastre derecho</translation>
    </message>
    <message>
        <source>Pan, with any tool</source>
        <translation>Desplazar, con cualquier herramienta</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>On the plot: move the selected points, or pan</source>
        <translation>En el gráfico: mover los puntos seleccionados, o desplazar</translation>
    </message>
    <message>
        <source>Choose the class to draw with</source>
        <translation>Elegir la clase con la que dibujar</translation>
    </message>
    <message>
        <source>Decision function</source>
        <translation>Función de decisión</translation>
    </message>
    <message>
        <source>f(x) = w·φ(x) + b = Σ αᵢ yᵢ K(xᵢ, x) + b. Its sign picks one of two classes.</source>
        <translation>f(x) = w·φ(x) + b = Σ αᵢ yᵢ K(xᵢ, x) + b. Su signo elige una de dos clases.</translation>
    </message>
    <message>
        <source>Decision boundary</source>
        <translation>Frontera de decisión</translation>
    </message>
    <message>
        <source>Where f(x) = 0 or, with more classes, where the vote changes.</source>
        <translation>Donde f(x) = 0 o, con más clases, donde cambia la votación.</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Margen</translation>
    </message>
    <message>
        <source>The band between f = −1 and f = +1. In feature space it is 2/‖w‖ wide.</source>
        <translation>La banda entre f = −1 y f = +1. En el espacio de características mide 2/‖w‖.</translation>
    </message>
    <message>
        <source>Slack, ξ</source>
        <translation>Holgura, ξ</translation>
    </message>
    <message>
        <source>The price of a unit of slack. Training minimises ½‖w‖² + C Σ ξᵢ.</source>
        <translation>El precio de una unidad de holgura. El entrenamiento minimiza ½‖w‖² + C Σ ξᵢ.</translation>
    </message>
    <message>
        <source>Support vector</source>
        <translation>Vector de soporte</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>K(x, z) = φ(x)·φ(z): an inner product in feature space, computed without the feature map φ.</source>
        <translation>K(x, z) = φ(x)·φ(z): un producto escalar en el espacio de características, calculado sin la transformación φ.</translation>
    </message>
    <message>
        <source>The kernel&apos;s scale. With rbf, a point reaches about 1/√γ.</source>
        <translation>La escala del kernel. Con rbf, un punto alcanza más o menos 1/√γ.</translation>
    </message>
    <message>
        <source>Primal and dual</source>
        <translation>Primal y dual</translation>
    </message>
    <message>
        <source>The same problem in w and in α. Their objectives meet at the optimum.</source>
        <translation>El mismo problema en w y en α. Sus objetivos coinciden en el óptimo.</translation>
    </message>
    <message>
        <source>One-vs-one</source>
        <translation>Uno contra uno</translation>
    </message>
    <message>
        <source>One classifier for each pair of classes; the class with most votes wins.</source>
        <translation>Un clasificador por cada par de clases; gana la clase con más votos.</translation>
    </message>
    <message>
        <source>Cross-validation</source>
        <translation>Validación cruzada</translation>
    </message>
    <message>
        <source>Training on all folds but one and scoring on that one, in turn.</source>
        <translation>Entrenar con todos los pliegues menos uno y evaluar con ese, por turnos.</translation>
    </message>
    <message>
        <source>The lowest error that any classifier can have on the true distribution.</source>
        <translation>El menor error que puede tener un clasificador sobre la verdadera distribución.</translation>
    </message>
    <message>
        <source>Free software under the GNU General Public License, version 3 or later, with no warranty.</source>
        <translation>Software libre bajo la Licencia Pública General de GNU, versión 3 o posterior, sin garantía.</translation>
    </message>
    <message>
        <source>Built with</source>
        <translation>Hecho con</translation>
    </message>
    <message>
        <source>Edgar Anderson and R. A. Fisher (1936), from scikit-learn (BSD-3-Clause).</source>
        <translation>Edgar Anderson y R. A. Fisher (1936), tomado de scikit-learn (BSD-3-Clause).</translation>
    </message>
    <message>
        <source>Kristen Gorman and Palmer Station LTER, packaged by Allison Horst, Alison Hill and Kristen Gorman (CC0).</source>
        <translation>Kristen Gorman y Palmer Station LTER, empaquetado por Allison Horst, Alison Hill y Kristen Gorman (CC0).</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
    <message>
        <source>Pin this boundary</source>
        <translation>Fijar esta frontera</translation>
    </message>
    <message>
        <source>Remove the pins</source>
        <translation>Quitar las fronteras fijadas</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Barrido</translation>
    </message>
    <message>
        <source>Play a parameter through its range</source>
        <translation>Recorrer el intervalo de un parámetro</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>Raise C</source>
        <translation>Subir C</translation>
    </message>
    <message>
        <source>Lower C</source>
        <translation>Bajar C</translation>
    </message>
    <message>
        <source>Raise γ</source>
        <translation>Subir γ</translation>
    </message>
    <message>
        <source>Lower γ</source>
        <translation>Bajar γ</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Colores</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Como el sistema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claros</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuros</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>Fit the view to the points</source>
        <translation>Ajustar la vista a los puntos</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Acercar</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Alejar</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Capas</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Presentar</translation>
    </message>
    <message>
        <source>Show all controls</source>
        <translation>Mostrar todos los controles</translation>
    </message>
    <message>
        <source>Stop a sweep or a fit, clear the selection, or stop presenting</source>
        <translation>Parar un barrido o un ajuste, vaciar la selección o dejar de presentar</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>&amp;Lecciones</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Paso siguiente</translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation>Paso anterior</translation>
    </message>
    <message>
        <source>Show or hide the answer</source>
        <translation>Mostrar u ocultar la respuesta</translation>
    </message>
    <message>
        <source>Reset the step</source>
        <translation>Reiniciar el paso</translation>
    </message>
    <message>
        <source>Leave the lesson</source>
        <translation>Salir de la lección</translation>
    </message>
    <message>
        <source>Your own lesson</source>
        <translation>Tu propia lección</translation>
    </message>
    <message>
        <source>Add this scene as a step…</source>
        <translation>Añadir esta escena como paso…</translation>
    </message>
    <message>
        <source>Best so far, with %1 folds: %2 at %3.</source>
        <translation>Lo mejor hasta ahora, con %1 pliegues: %2 en %3.</translation>
    </message>
    <message>
        <source>C·weight</source>
        <translation>C·peso</translation>
    </message>
    <message>
        <source>at the bound, α = %1</source>
        <translation>en la cota, α = %1</translation>
    </message>
    <message>
        <source>The command must read these points from a file. Save this scene, open it as a project, and copy the command there.</source>
        <translation>La orden debe leer estos puntos de un archivo. Guarda esta escena, ábrela como proyecto y copia la orden desde allí.</translation>
    </message>
    <message>
        <source>%1 is not a number. Correct it, or leave the cell empty to skip the row.</source>
        <translation>%1 no es un número. Corrígelo, o deja la celda vacía para omitir la fila.</translation>
    </message>
    <message>
        <source>selected</source>
        <translation>seleccionado</translation>
    </message>
    <message>
        <source>Copied to the clipboard</source>
        <translation>Copiado al portapapeles</translation>
    </message>
    <message>
        <source>%1 pixels</source>
        <translation>%1 píxeles</translation>
    </message>
    <message>
        <source>An export is still running. Quit without it?</source>
        <translation>Hay una exportación en curso. ¿Salir sin terminarla?</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Esperar</translation>
    </message>
    <message>
        <source>Writes a project, a lesson, a script or a table.</source>
        <translation>Escribe un proyecto, una lección, un script o una tabla.</translation>
    </message>
    <message>
        <source>Puts a lesson or one problem on paper, with or without its answers.</source>
        <translation>Pasa a papel una lección o un problema, con sus respuestas o sin ellas.</translation>
    </message>
    <message>
        <source>Makes one table of what students handed in. Give your own lesson too.</source>
        <translation>Reúne en una tabla las entregas de los estudiantes. Indica también tu propia lección.</translation>
    </message>
    <message>
        <source>The sheet of an Excel workbook, by name or by number from 1.</source>
        <translation>La hoja de un libro de Excel, por nombre o por número desde 1.</translation>
    </message>
    <message>
        <source>A bundled dataset in place of FILE: iris, penguins, wine, cancer, digits or diabetes.</source>
        <translation>Un conjunto de datos incluido, en lugar de FILE: iris, penguins, wine, cancer, digits o diabetes.</translation>
    </message>
    <message>
        <source>Your own lesson, against which hand-ins are checked.</source>
        <translation>Tu propia lección, con la que se corrigen las entregas.</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Variables</translation>
    </message>
    <message>
        <source>--%1 does not apply to a whole lesson.</source>
        <translation>--%1 no se aplica a una lección entera.</translation>
    </message>
    <message>
        <source>Predict it with --model svr, make two classes of it with --split-at median, or choose another column with --label.</source>
        <translation>Predícela con --model svr, divídela en dos clases con --split-at median o elige otra columna con --label.</translation>
    </message>
    <message>
        <source>Choose another column with --label, or keep some of the classes with --classes.</source>
        <translation>Elige otra columna con --label o conserva algunas clases con --classes.</translation>
    </message>
    <message>
        <source>Give only one of --against and --lesson.</source>
        <translation>Indica solo uno de --against y --lesson.</translation>
    </message>
    <message>
        <source>Name it with --against.</source>
        <translation>Indícala con --against.</translation>
    </message>
    <message>
        <source>Only a lesson can be written as .svml.</source>
        <translation>Solo una lección puede escribirse como .svml.</translation>
    </message>
    <message>
        <source>collect needs the files that the students handed in.</source>
        <translation>collect necesita los archivos que entregaron los estudiantes.</translation>
    </message>
    <message>
        <source>None of the files is a hand-in for “%1”.</source>
        <translation>Ninguno de los archivos es una entrega de «%1».</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>--generator %1 makes no points for --model %2.</source>
        <translation>--generator %1 no genera puntos para --model %2.</translation>
    </message>
    <message>
        <source>--at names “%1”, which is not one of the features.</source>
        <translation>--at nombra «%1», que no es una de las variables.</translation>
    </message>
    <message>
        <source>--at gives “%1” a value that it cannot have: “%2”.</source>
        <translation>--at da a «%1» un valor que no puede tener: «%2».</translation>
    </message>
    <message>
        <source>--%1 has no effect with this model and these points.</source>
        <translation>--%1 no tiene efecto con este modelo y estos puntos.</translation>
    </message>
    <message>
        <source>The sheet “%1” was read. Choose another with --worksheet: %2.</source>
        <translation>Se ha leído la hoja «%1». Elige otra con --worksheet: %2.</translation>
    </message>
    <message>
        <source>“%1” was taken as the label, but it could also be %2. Name it with --label.</source>
        <translation>Se ha tomado «%1» como etiqueta, pero también podría ser %2. Indícala con --label.</translation>
    </message>
    <message>
        <source>Columns not used: %1. Train on them all with --features all.</source>
        <translation>Columnas sin usar: %1. Entrena con todas mediante --features all.</translation>
    </message>
    <message>
        <source>The columns of X: %1</source>
        <translation>Las columnas de X: %1</translation>
    </message>
    <message>
        <source>A label that is a number, and sorts as one.</source>
        <translation>Una etiqueta que es un número y se ordena como tal.</translation>
    </message>
    <message>
        <source>test %1:</source>
        <translation>%1 de prueba:</translation>
    </message>
    <message>
        <source>training %1:</source>
        <translation>%1 de entrenamiento:</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>sí</translation>
    </message>
    <message>
        <source>no</source>
        <translation>no</translation>
    </message>
    <message>
        <source>answer</source>
        <translation>respuesta</translation>
    </message>
    <message>
        <source>number</source>
        <translation>número</translation>
    </message>
    <message>
        <source>number is right</source>
        <translation>número correcto</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>Paso %1: %2</translation>
    </message>
    <message>
        <source>It is a lesson with nobody&apos;s work in it.</source>
        <translation>Es una lección sin el trabajo de nadie.</translation>
    </message>
    <message>
        <source>It was done for another lesson, “%1”.</source>
        <translation>Se hizo para otra lección, «%1».</translation>
    </message>
    <message>
        <source>Step %1 was not in this student&apos;s copy.</source>
        <translation>El paso %1 no estaba en la copia de este estudiante.</translation>
    </message>
    <message>
        <source>Step %1 was worded differently in this student&apos;s copy.</source>
        <translation>El paso %1 tenía otro enunciado en la copia de este estudiante.</translation>
    </message>
    <message>
        <source>The student also did a step that your lesson no longer has.</source>
        <translation>El estudiante hizo también un paso que tu lección ya no tiene.</translation>
    </message>
    <message>
        <source>None of the files is your own lesson, against which the hand-ins must be checked.</source>
        <translation>Ninguno de los archivos es tu propia lección, con la que hay que corregir las entregas.</translation>
    </message>
    <message>
        <source>More than one file could be your own lesson: %1.</source>
        <translation>Más de un archivo podría ser tu propia lección: %1.</translation>
    </message>
    <message>
        <source>This is a students&apos; copy or a hand-in. Choose your own lesson, which has the answers.</source>
        <translation>Esto es una copia para estudiantes o una entrega. Elige tu propia lección, la que tiene las respuestas.</translation>
    </message>
    <message>
        <source>file</source>
        <translation>archivo</translation>
    </message>
    <message>
        <source>student</source>
        <translation>estudiante</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>aciertos</translation>
    </message>
    <message>
        <source>out of</source>
        <translation>de un total de</translation>
    </message>
    <message>
        <source>remarks</source>
        <translation>observaciones</translation>
    </message>
    <message>
        <source>Cross-validated accuracy</source>
        <translation>Exactitud en validación cruzada</translation>
    </message>
    <message>
        <source>Training errors</source>
        <translation>Errores de entrenamiento</translation>
    </message>
    <message>
        <source>Points with slack</source>
        <translation>Puntos con holgura</translation>
    </message>
    <message>
        <source>Total slack</source>
        <translation>Holgura total</translation>
    </message>
    <message>
        <source>Cross-validated R²</source>
        <translation>R² en validación cruzada</translation>
    </message>
    <message>
        <source>Test R²</source>
        <translation>R² de prueba</translation>
    </message>
    <message>
        <source>%1: at least %2</source>
        <translation>%1: al menos %2</translation>
    </message>
    <message>
        <source>%1: at most %2</source>
        <translation>%1: como mucho %2</translation>
    </message>
    <message>
        <source>“%1” must stay as the step gave it.</source>
        <translation>«%1» debe quedar como venía en el paso.</translation>
    </message>
    <message>
        <source>The points must stay as the step gave them.</source>
        <translation>Los puntos deben quedar como venían en el paso.</translation>
    </message>
    <message>
        <source>Exercise</source>
        <translation>Ejercicio</translation>
    </message>
    <message>
        <source>Exercise %1</source>
        <translation>Ejercicio %1</translation>
    </message>
    <message>
        <source>Sketch the fitted function, and circle the support vectors.</source>
        <translation>Esboza la función ajustada y rodea los vectores de soporte.</translation>
    </message>
    <message>
        <source>Draw the boundary.</source>
        <translation>Dibuja la frontera.</translation>
    </message>
    <message>
        <source>Draw the boundary, and circle the support vectors.</source>
        <translation>Dibuja la frontera y rodea los vectores de soporte.</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>Answer with a number.</source>
        <translation>Responde con un número.</translation>
    </message>
    <message>
        <source>weight</source>
        <translation>peso</translation>
    </message>
    <message>
        <source>The formula ends too soon.</source>
        <translation>La fórmula termina antes de tiempo.</translation>
    </message>
    <message>
        <source>The formula has a %1 where none can be.</source>
        <translation>La fórmula tiene %1 donde no puede ir.</translation>
    </message>
    <message>
        <source>The formula is nested more than %1 deep.</source>
        <translation>La fórmula tiene más de %1 niveles de anidamiento.</translation>
    </message>
    <message>
        <source>Formulas have no command %1.</source>
        <translation>Las fórmulas no admiten la orden %1.</translation>
    </message>
    <message>
        <source>The formula lacks a %1.</source>
        <translation>A la fórmula le falta %1.</translation>
    </message>
    <message>
        <source>The formula is longer than %1 characters.</source>
        <translation>La fórmula tiene más de %1 caracteres.</translation>
    </message>
    <message>
        <source>There are too few training points (%1) for %2 folds. Add points or use fewer folds.</source>
        <translation>Hay muy pocos puntos de entrenamiento (%1) para %2 pliegues. Añade puntos o usa menos pliegues.</translation>
    </message>
    <message>
        <source>That value has been marked as missing, so the point would be skipped.</source>
        <translation>Ese valor se ha marcado como faltante, así que el punto se omitiría.</translation>
    </message>
    <message>
        <source>%1 (classes)</source>
        <translation>%1 (clases)</translation>
    </message>
    <message>
        <source>These points have no classes.</source>
        <translation>Estos puntos no tienen clases.</translation>
    </message>
    <message>
        <source>This model would not stay the same with only its support vectors.</source>
        <translation>Este modelo no seguiría igual solo con sus vectores de soporte.</translation>
    </message>
    <message>
        <source>on the tube&apos;s edge</source>
        <translation>en el borde del tubo</translation>
    </message>
    <message>
        <source>on the boundary</source>
        <translation>en la frontera</translation>
    </message>
    <message>
        <source>below the bound</source>
        <translation>bajo la cota</translation>
    </message>
    <message>
        <source>ν, as a share</source>
        <translation>ν, como proporción</translation>
    </message>
    <message>
        <source>same model as C =</source>
        <translation>mismo modelo que C =</translation>
    </message>
    <message>
        <source>same model as ε =</source>
        <translation>mismo modelo que ε =</translation>
    </message>
    <message>
        <source>Training R²</source>
        <translation>R² de entrenamiento</translation>
    </message>
    <message>
        <source>Outliers</source>
        <translation>Atípicos</translation>
    </message>
    <message>
        <source>training points</source>
        <translation>puntos de entrenamiento</translation>
    </message>
    <message>
        <source>test points</source>
        <translation>puntos de prueba</translation>
    </message>
    <message>
        <source>other classes</source>
        <translation>otras clases</translation>
    </message>
    <message>
        <source>Margin in feature space</source>
        <translation>Margen en características</translation>
    </message>
    <message>
        <source>Margin, standardised</source>
        <translation>Margen, estandarizado</translation>
    </message>
    <message>
        <source>Cross-validated</source>
        <translation>Validación cruzada</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Prueba</translation>
    </message>
    <message>
        <source>earlier points</source>
        <translation>puntos anteriores</translation>
    </message>
    <message>
        <source>The formula is empty.</source>
        <translation>La fórmula está vacía.</translation>
    </message>
    <message>
        <source>The formula has an unknown name, “%1”, at character %2. Its variables are %3.</source>
        <translation>La fórmula tiene un nombre desconocido, «%1», en el carácter %2. Sus variables son %3.</translation>
    </message>
    <message>
        <source>The formula cannot have “%1” at character %2.</source>
        <translation>La fórmula no puede tener «%1» en el carácter %2.</translation>
    </message>
    <message>
        <source>The formula&apos;s bracket at character %1 is never closed.</source>
        <translation>El paréntesis del carácter %1 de la fórmula no se cierra.</translation>
    </message>
    <message>
        <source>The formula gives “%1”, at character %2, the wrong number of arguments.</source>
        <translation>La fórmula da a «%1», en el carácter %2, un número incorrecto de argumentos.</translation>
    </message>
    <message>
        <source>dot is x·z, dist is ‖x − z‖ and l1 is Σ|xᵢ − zᵢ|. Write ^ for a power. The functions are %1.</source>
        <translation>dot es x·z, dist es ‖x − z‖ y l1 es Σ|xᵢ − zᵢ|. Escribe ^ para una potencia. Las funciones son %1.</translation>
    </message>
    <message>
        <source>value</source>
        <translation>valor</translation>
    </message>
    <message>
        <source>subject to</source>
        <translation>sujeto a</translation>
    </message>
    <message>
        <source>Here $\beta_i = \alpha_i - \alpha_i^*$, and $\varepsilon = %1$.</source>
        <translation>Aquí $\beta_i = \alpha_i - \alpha_i^*$, y $\varepsilon = %1$.</translation>
    </message>
    <message>
        <source>Here $\rho = %1$.</source>
        <translation>Aquí $\rho = %1$.</translation>
    </message>
    <message>
        <source>Here $\rho = %1$. Like scikit-learn, the rest of the window divides $\alpha$, $\xi$, $w$ and $b$ by it.</source>
        <translation>Aquí $\rho = %1$. Como scikit-learn, el resto de la ventana divide $\alpha$, $\xi$, $w$ y $b$ por él.</translation>
    </message>
    <message>
        <source>$s_i$ is the point&apos;s weight.</source>
        <translation>$s_i$ es el peso del punto.</translation>
    </message>
    <message>
        <source>$C_i$ is $C$ times the point&apos;s weight.</source>
        <translation>$C_i$ es $C$ por el peso del punto.</translation>
    </message>
    <message>
        <source>$x$ is the point after it has been standardised or projected.</source>
        <translation>$x$ es el punto ya estandarizado o proyectado.</translation>
    </message>
    <message>
        <source>This kernel need not be an inner product: there may be no true $w$, and the optimum may be only local.</source>
        <translation>Este kernel puede no ser un producto escalar: quizá no exista un verdadero $w$, y el óptimo puede ser solo local.</translation>
    </message>
    <message>
        <source>It lies outside the margin</source>
        <translation>Está fuera del margen</translation>
    </message>
    <message>
        <source>It lies within the tube</source>
        <translation>Está dentro del tubo</translation>
    </message>
    <message>
        <source>It lies inside the boundary</source>
        <translation>Está dentro de la frontera</translation>
    </message>
    <message>
        <source>It lies on the margin</source>
        <translation>Está sobre el margen</translation>
    </message>
    <message>
        <source>It lies on the tube&apos;s edge</source>
        <translation>Está en el borde del tubo</translation>
    </message>
    <message>
        <source>It lies on the boundary</source>
        <translation>Está sobre la frontera</translation>
    </message>
    <message>
        <source>It is on the right side but inside the margin</source>
        <translation>Está en el lado correcto, pero dentro del margen</translation>
    </message>
    <message>
        <source>It lies outside the tube</source>
        <translation>Está fuera del tubo</translation>
    </message>
    <message>
        <source>It lies outside the boundary</source>
        <translation>Está fuera de la frontera</translation>
    </message>
    <message>
        <source>It is on the wrong side of the boundary</source>
        <translation>Está en el lado equivocado de la frontera</translation>
    </message>
    <message>
        <source>But no support vector fixes b, and as the nearest point it helps to do so.</source>
        <translation>Pero ningún vector de soporte fija b y, por ser el punto más cercano, ayuda a fijarlo.</translation>
    </message>
    <message>
        <source>It still counts among the points of which ν is a share.</source>
        <translation>Aun así cuenta entre los puntos de los que ν es una proporción.</translation>
    </message>
    <message>
        <source>It counts only towards what is worked out from all points, such as a scaling or γ = scale.</source>
        <translation>Solo cuenta para lo que se calcula con todos los puntos, como un escalado o γ = scale.</translation>
    </message>
    <message>
        <source>Removing it would not move this boundary.</source>
        <translation>Quitarlo no movería esta frontera.</translation>
    </message>
    <message>
        <source>Removing it would not change the model.</source>
        <translation>Quitarlo no cambiaría el modelo.</translation>
    </message>
    <message>
        <source>%1, so α = 0.</source>
        <translation>%1, así que α = 0.</translation>
    </message>
    <message>
        <source>%1, but other points hold it there, so α = 0.</source>
        <translation>%1, pero otros puntos sostienen ese límite, así que α = 0.</translation>
    </message>
    <message>
        <source>%1 and holds it in place, so it is a support vector.</source>
        <translation>%1 y sostiene ese límite, así que es un vector de soporte.</translation>
    </message>
    <message>
        <source>%1, so it pays slack, and α is at its bound, %2.</source>
        <translation>%1, así que paga holgura y α está en su cota, %2.</translation>
    </message>
    <message>
        <source>%1, which its α does not match: training stopped short of the exact optimum.</source>
        <translation>%1, lo que no concuerda con su α: el entrenamiento se detuvo antes del óptimo exacto.</translation>
    </message>
    <message>
        <source>Predicted as %1.</source>
        <translation>Se predice como %1.</translation>
    </message>
    <message>
        <source>It takes no part in training.</source>
        <translation>No participa en el entrenamiento.</translation>
    </message>
    <message>
        <source>the rest</source>
        <translation>el resto</translation>
    </message>
    <message>
        <source>linear kernel</source>
        <translation>kernel lineal</translation>
    </message>
    <message>
        <source>one against the rest</source>
        <translation>una frente al resto</translation>
    </message>
    <message>
        <source>point</source>
        <translation>punto</translation>
    </message>
    <message>
        <source>outlier</source>
        <translation>atípico</translation>
    </message>
    <message>
        <source>share inside</source>
        <translation>proporción dentro</translation>
    </message>
    <message>
        <source>direction of most remaining variance</source>
        <translation>dirección de mayor varianza restante</translation>
    </message>
    <message>
        <source>The background is the model on one plane through %1 features.</source>
        <translation>El fondo es el modelo en un plano a través de %1 variables.</translation>
    </message>
    <message>
        <source>where %1</source>
        <translation>donde %1</translation>
    </message>
    <message>
        <source>with %1 other features held still</source>
        <translation>con otras %1 variables fijas</translation>
    </message>
    <message>
        <source>The background is the model %1.</source>
        <translation>El fondo es el modelo %1.</translation>
    </message>
    <message>
        <source>%1, positive for %2</source>
        <translation>%1, positiva para %2</translation>
    </message>
    <message>
        <source>(%1 smaller terms)</source>
        <translation>(%1 términos menores)</translation>
    </message>
    <message>
        <source>score</source>
        <translation>puntuación</translation>
    </message>
    <message>
        <source>for %1</source>
        <translation>para %1</translation>
    </message>
    <message>
        <source>The numbers overflow. Standardise to shrink the scale of the data.</source>
        <translation>Los números se desbordan. Estandariza para reducir la escala de los datos.</translation>
    </message>
    <message>
        <source>b is not unique: every α is at its bound, and every b from %1 to %2 is optimal.</source>
        <translation>b no es único: todos los α están en su cota, y cualquier b de %1 a %2 es óptimo.</translation>
    </message>
    <message>
        <source>b is not unique%1: every value from %2 to %3 is optimal. The middle one is used, and scikit-learn may return another.</source>
        <translation>b no es único%1: cualquier valor de %2 a %3 es óptimo. Se usa el central, y scikit-learn puede dar otro.</translation>
    </message>
    <message>
        <source>No point is left to train on. Give some a weight above 0, or add more.</source>
        <translation>No queda ningún punto con el que entrenar. Da a algunos un peso mayor que 0, o añade más.</translation>
    </message>
    <message>
        <source>There are no points yet. Click to add some; keys 1, 2, 3 … choose their class.</source>
        <translation>Aún no hay puntos. Haz clic para añadirlos; las teclas 1, 2, 3 … eligen su clase.</translation>
    </message>
    <message>
        <source>There are no points yet. Click to add some.</source>
        <translation>Aún no hay puntos. Haz clic para añadirlos.</translation>
    </message>
    <message>
        <source>This kernel finds no function that keeps every point within ε. Use a finite C, a larger ε or a more flexible kernel.</source>
        <translation>Este kernel no halla ninguna función que deje todos los puntos a menos de ε. Usa un C finito, un ε mayor o un kernel más flexible.</translation>
    </message>
    <message>
        <source>This model needs a finite C.</source>
        <translation>Este modelo necesita un C finito.</translation>
    </message>
    <message>
        <source>ν can be at most %1 here: twice the smaller side&apos;s share of the points%2. Lower ν, or balance the class weights.</source>
        <translation>Aquí ν puede ser como mucho %1: el doble de la proporción de puntos del lado menor%2. Baja ν o equilibra los pesos de clase.</translation>
    </message>
    <message>
        <source>With this ν, this kernel finds no margin%1. Raise ν, or use a more flexible kernel.</source>
        <translation>Con este ν, este kernel no halla margen%1. Sube ν o usa un kernel más flexible.</translation>
    </message>
    <message>
        <source>k can be at most %1, the number of training points.</source>
        <translation>k puede ser como mucho %1, el número de puntos de entrenamiento.</translation>
    </message>
    <message>
        <source>Unfinished: double precision has run out.</source>
        <translation>Sin terminar: se ha agotado la doble precisión.</translation>
    </message>
    <message>
        <source>Try a lower %1.</source>
        <translation>Prueba a bajar %1.</translation>
    </message>
    <message>
        <source> or </source>
        <translation> o </translation>
    </message>
    <message>
        <source>Standardising may help.</source>
        <translation>Estandarizar puede ayudar.</translation>
    </message>
    <message>
        <source>No points can be held out for testing: this test share would leave one side with too few.</source>
        <translation>No se pueden reservar puntos de prueba: esta proporción dejaría muy pocos en un lado.</translation>
    </message>
    <message>
        <source>The sigmoid is at ±1 between almost all points, so it tells little about them. Lower γ, or bring coef0 nearer 0.</source>
        <translation>La sigmoide vale ±1 entre casi todos los puntos, así que dice poco de ellos. Baja γ o acerca coef0 a 0.</translation>
    </message>
    <message>
        <source>The sigmoid is at ±1 between almost all points, so it tells little about them. Standardise, lower γ, or bring coef0 nearer 0.</source>
        <translation>La sigmoide vale ±1 entre casi todos los puntos, así que dice poco de ellos. Estandariza, baja γ o acerca coef0 a 0.</translation>
    </message>
    <message>
        <source>This formula fails Mercer&apos;s condition on these points: its kernel matrix has a negative eigenvalue. It is no inner product, and the optimum may be only local.</source>
        <translation>Esta fórmula incumple la condición de Mercer en estos puntos: su matriz tiene un autovalor negativo. No es un producto escalar, y el óptimo puede ser solo local.</translation>
    </message>
    <message>
        <source>There is no boundary: with this kernel, the best f is the same everywhere. Try another kernel.</source>
        <translation>No hay frontera: con este kernel, la mejor f es igual en todas partes. Prueba otro kernel.</translation>
    </message>
    <message>
        <source>Every training point is predicted as %1, which outweighs the others.</source>
        <translation>Todos los puntos de entrenamiento se predicen como %1, que pesa más que las demás.</translation>
    </message>
    <message>
        <source>Balanced class weights give each class the same say.</source>
        <translation>Los pesos de clase equilibrados dan la misma voz a cada clase.</translation>
    </message>
    <message>
        <source>γ is so large that most points are out of each other&apos;s reach, and almost all are support vectors. Lower γ.</source>
        <translation>γ es tan grande que casi todos los puntos quedan fuera del alcance de los demás y son vectores de soporte. Baja γ.</translation>
    </message>
    <message>
        <source>γ is so large for the scale of the data that most points are out of each other&apos;s reach, and almost all are support vectors. Standardise, or lower γ.</source>
        <translation>γ es tan grande para la escala de los datos que casi todos los puntos quedan fuera del alcance de los demás y son vectores de soporte. Estandariza o baja γ.</translation>
    </message>
    <message>
        <source>Some features vary far more than others, so they dominate the distances between points. Standardise to give all a say.</source>
        <translation>Algunas variables varían mucho más que otras y dominan las distancias entre puntos. Estandariza para que todas cuenten.</translation>
    </message>
    <message>
        <source>The tube is as tall as the target&apos;s whole range, so a flat f fits every point. ε is in the target&apos;s units, where the standard deviation is %1.</source>
        <translation>El tubo es tan alto como todo el rango del objetivo, así que una f plana se ajusta a todos los puntos. ε va en las unidades del objetivo, cuya desviación típica es %1.</translation>
    </message>
    <message>
        <source>ε is tiny beside the target&apos;s standard deviation of %1, so almost every point is a support vector. Try about a tenth of that.</source>
        <translation>ε es diminuto frente a la desviación típica del objetivo, %1, así que casi todos los puntos son vectores de soporte. Prueba con una décima parte de ella.</translation>
    </message>
    <message>
        <source>f varies much less than the target, whose standard deviation is %1. C may be too small for that scale: try a C of about that size.</source>
        <translation>f varía mucho menos que el objetivo, cuya desviación típica es %1. C puede ser muy pequeño para esa escala: prueba un C de ese orden.</translation>
    </message>
    <message>
        <source>This model takes no notice of the points&apos; weights, except that it leaves out those of weight 0.</source>
        <translation>Este modelo no tiene en cuenta los pesos de los puntos, salvo que omite los de peso 0.</translation>
    </message>
    <message>
        <source>Where the pairs&apos; votes tie, the highest score decides.</source>
        <translation>Donde empatan los votos de los pares, decide la puntuación más alta.</translation>
    </message>
    <message>
        <source>Where the pairs&apos; votes tie, the first of the tied classes wins. Breaking ties lets the scores decide.</source>
        <translation>Donde empatan los votos de los pares, gana la primera de las clases empatadas. Al desempatar deciden las puntuaciones.</translation>
    </message>
    <message>
        <source>**1. The support vectors.** In the picture, the widest street between the classes touches %1. Step 4 proves this guess right.</source>
        <translation>**1. Los vectores de soporte.** En la figura, la franja más ancha entre las clases toca %1. El paso 4 demuestra que es así.</translation>
    </message>
    <message>
        <source>**2. The line.** Each of them lies on its margin, where $w \cdot x_i + b = y_i$.</source>
        <translation>**2. La recta.** Cada uno está sobre su margen, donde $w \cdot x_i + b = y_i$.</translation>
    </message>
    <message>
        <source>With only two, $w$ also points along their difference, %1.</source>
        <translation>Al ser solo dos, $w$ es además paralelo a su diferencia, %1.</translation>
    </message>
    <message>
        <source>So %1, and the street&apos;s width is %2.</source>
        <translation>Así que %1, y el ancho de la franja es %2.</translation>
    </message>
    <message>
        <source>**3. The multipliers.** Write out $\sum_i \alpha_i y_i x_i = w$ and $\sum_i \alpha_i y_i = 0$, with $\alpha_i = 0$ for every other point.</source>
        <translation>**3. Los multiplicadores.** Escribe $\sum_i \alpha_i y_i x_i = w$ y $\sum_i \alpha_i y_i = 0$, con $\alpha_i = 0$ para los demás puntos.</translation>
    </message>
    <message>
        <source>So %1.</source>
        <translation>Así que %1.</translation>
    </message>
    <message>
        <source>**4. The check.** No $\alpha_i$ is negative, and $y_i (w \cdot x_i + b)$ is above 1 for the other points: %1. So the KKT conditions hold, and the line is the optimum.</source>
        <translation>**4. La comprobación.** Ningún $\alpha_i$ es negativo, y $y_i (w \cdot x_i + b)$ es mayor que 1 en los demás puntos: %1. Se cumplen, pues, las condiciones KKT, y la recta es la óptima.</translation>
    </message>
    <message>
        <source>Find the line $w \cdot x + b = 0$ that separates the two classes with the widest margin, scaled so that $y_i (w \cdot x_i + b) = 1$ at the support vectors. Draw it with its margins, and give the support vectors, $w$, $b$, the margin&apos;s width and every $\alpha_i$.</source>
        <translation>Halla la recta $w \cdot x + b = 0$ que separa las dos clases con el margen más ancho, escalada para que $y_i (w \cdot x_i + b) = 1$ en los vectores de soporte. Dibújala con sus márgenes, e indica los vectores de soporte, $w$, $b$, el ancho del margen y cada $\alpha_i$.</translation>
    </message>
    <message>
        <source>text</source>
        <translation>texto</translation>
    </message>
    <message>
        <source>median or a number</source>
        <translation>median o un número</translation>
    </message>
    <message>
        <source>a formula in dot, dist, l1, gamma, degree and coef0</source>
        <translation>una fórmula en dot, dist, l1, gamma, degree y coef0</translation>
    </message>
    <message>
        <source>up to %1 numbers from %2 to %3, as a list a,b,c or a range lowest:highest:count</source>
        <translation>hasta %1 números de %2 a %3, como lista a,b,c o como rango mínimo:máximo:cantidad</translation>
    </message>
    <message>
        <source>a list of feature:value</source>
        <translation>una lista de variable:valor</translation>
    </message>
    <message>
        <source>Line %1 needs the name and the type of an attribute.</source>
        <translation>La línea %1 necesita el nombre y el tipo de un atributo.</translation>
    </message>
    <message>
        <source>Line %1 declares the type “%2”. The types that can be read are numeric, real, integer, string, date and a list of values in braces. A name with spaces needs quotes.</source>
        <translation>La línea %1 declara el tipo «%2». Los tipos que se pueden leer son numeric, real, integer, string, date y una lista de valores entre llaves. Un nombre con espacios necesita comillas.</translation>
    </message>
    <message>
        <source>Line %1 has “%2”, which is not a declared value of “%3”.</source>
        <translation>La línea %1 contiene «%2», que no es un valor declarado de «%3».</translation>
    </message>
    <message>
        <source>Line %1 needs pairs of an index and a value in braces, with the indices rising from 0.</source>
        <translation>La línea %1 necesita pares de índice y valor entre llaves, con índices crecientes desde 0.</translation>
    </message>
    <message>
        <source>Line %1 has “%2” where a weight is expected.</source>
        <translation>La línea %1 contiene «%2» donde se espera un peso.</translation>
    </message>
    <message>
        <source>There is no class “%1”. The classes are %2.</source>
        <translation>No existe la clase «%1». Las clases son %2.</translation>
    </message>
    <message>
        <source>“%1” is a continuous measurement, not a class label.</source>
        <translation>«%1» es una medida continua, no una etiqueta de clase.</translation>
    </message>
    <message>
        <source>“%1” has more than %2 different values, which is the limit for classes.</source>
        <translation>«%1» tiene más de %2 valores distintos, que es el límite de clases.</translation>
    </message>
    <message>
        <source>These columns of the training points are missing: %1. Name them in a header, or give just the %2 that are needed, in order.</source>
        <translation>Faltan estas columnas de los puntos de entrenamiento: %1. Nómbralas en una cabecera o da solo las %2 necesarias, en orden.</translation>
    </message>
    <message>
        <source>With “%1” there would be more than %2 features, which is the limit. Each category counts as one.</source>
        <translation>Con «%1» habría más de %2 variables, que es el límite. Cada categoría cuenta como una.</translation>
    </message>
    <message>
        <source>%1 is no weight. A weight must be 0, or a number from %2 to %3.</source>
        <translation>%1 no es un peso. Un peso debe ser 0 o un número entre %2 y %3.</translation>
    </message>
    <message>
        <source>Row %1, %2: “%3”</source>
        <translation>Fila %1, %2: «%3»</translation>
    </message>
    <message>
        <source>Wine cultivars</source>
        <translation>Variedades de vino</translation>
    </message>
    <message>
        <source>Breast cancer</source>
        <translation>Cáncer de mama</translation>
    </message>
    <message>
        <source>Handwritten digits</source>
        <translation>Dígitos manuscritos</translation>
    </message>
    <message>
        <source>Diabetes progression</source>
        <translation>Evolución de la diabetes</translation>
    </message>
    <message>
        <source>Line %1 has several labels. Multi-label files cannot be read: give each row one class.</source>
        <translation>La línea %1 tiene varias etiquetas. No se pueden leer archivos multietiqueta: da una sola clase a cada fila.</translation>
    </message>
    <message>
        <source>This is a precomputed kernel, with no points to draw. Open the features that it was computed from.</source>
        <translation>Es un kernel precalculado, sin puntos que dibujar. Abre las variables con las que se calculó.</translation>
    </message>
    <message>
        <source>%1 is a missing value.</source>
        <translation>%1 es un valor faltante.</translation>
    </message>
    <message>
        <source>%1 is not a number that can be used.</source>
        <translation>%1 no es un número utilizable.</translation>
    </message>
    <message>
        <source>%1 is not a category of the training points.</source>
        <translation>%1 no es una categoría de los puntos de entrenamiento.</translation>
    </message>
    <message>
        <source>None of its labels is a class of the training points.</source>
        <translation>Ninguna de sus etiquetas es una clase de los puntos de entrenamiento.</translation>
    </message>
    <message>
        <source>Rows that cannot be predicted: %1</source>
        <translation>Filas que no se pueden predecir: %1</translation>
    </message>
    <message>
        <source>A column&apos;s type</source>
        <translation>El tipo de una columna</translation>
    </message>
    <message>
        <source>Besides the label, there is no column of numbers or categories to learn from.</source>
        <translation>Aparte de la etiqueta, no hay ninguna columna de números o categorías de la que aprender.</translation>
    </message>
    <message>
        <source>Principal components need two columns of numbers or more.</source>
        <translation>Las componentes principales necesitan al menos dos columnas numéricas.</translation>
    </message>
    <message>
        <source>Regression needs a column of numbers as its label.</source>
        <translation>La regresión necesita una columna numérica como etiqueta.</translation>
    </message>
    <message>
        <source>“%1” cannot be both the label and a feature.</source>
        <translation>«%1» no puede ser a la vez la etiqueta y una variable.</translation>
    </message>
    <message>
        <source>“%1” cannot be the weight, since it is the label or a feature.</source>
        <translation>«%1» no puede ser el peso, porque es la etiqueta o una variable.</translation>
    </message>
    <message>
        <source>Written out in full, the table would have more than 100 million cells or 400 MB of text, which are the limits.</source>
        <translation>Escrita entera, la tabla tendría más de 100 millones de celdas o 400 MB de texto, que son los límites.</translation>
    </message>
    <message>
        <source>This is a MATLAB file. In MATLAB or Octave, load it and run csvwrite(&apos;data.csv&apos;, [X y]).</source>
        <translation>Es un archivo de MATLAB. Cárgalo en MATLAB u Octave y ejecuta csvwrite(&apos;data.csv&apos;, [X y]).</translation>
    </message>
    <message>
        <source>This is a NumPy file. In Python, load it and run numpy.savetxt(&apos;data.csv&apos;, table, delimiter=&apos;,&apos;).</source>
        <translation>Es un archivo de NumPy. Cárgalo en Python y ejecuta numpy.savetxt(&apos;data.csv&apos;, tabla, delimiter=&apos;,&apos;).</translation>
    </message>
    <message>
        <source>This is an R data file. In R, read it and run write.csv(table, &apos;data.csv&apos;).</source>
        <translation>Es un archivo de datos de R. Léelo en R y ejecuta write.csv(tabla, &apos;data.csv&apos;).</translation>
    </message>
    <message>
        <source>This is a spreadsheet in a format that cannot be read: Excel&apos;s .xls or .xlsb, OpenDocument, Numbers, or one with a password. Save it as .xlsx or CSV, or copy its cells and paste them.</source>
        <translation>Es una hoja de cálculo en un formato que no se puede leer: .xls o .xlsb de Excel, OpenDocument, Numbers o con contraseña. Guárdala como .xlsx o CSV, o copia sus celdas y pégalas.</translation>
    </message>
    <message>
        <source>This is an SPSS, Stata or SAS file. Export it from there as CSV.</source>
        <translation>Es un archivo de SPSS, Stata o SAS. Expórtalo desde allí como CSV.</translation>
    </message>
    <message>
        <source>This is a Parquet, Feather, HDF5, pickle or SQLite file. Read it with pandas and run table.to_csv(&apos;data.csv&apos;).</source>
        <translation>Es un archivo Parquet, Feather, HDF5, pickle o SQLite. Léelo con pandas y ejecuta tabla.to_csv(&apos;data.csv&apos;).</translation>
    </message>
    <message>
        <source>This is a compressed archive. Unpack it, and open the table that is inside.</source>
        <translation>Es un archivo comprimido. Descomprímelo y abre la tabla que contiene.</translation>
    </message>
    <message>
        <source>This is a PDF or a picture, not a table.</source>
        <translation>Es un PDF o una imagen, no una tabla.</translation>
    </message>
    <message>
        <source>Features: %1</source>
        <translation>Variables: %1</translation>
    </message>
    <message>
        <source>Columns not used: %1</source>
        <translation>Columnas sin usar: %1</translation>
    </message>
    <message>
        <source>Classes: %1</source>
        <translation>Clases: %1</translation>
    </message>
    <message>
        <source>High is above %1.</source>
        <translation>La clase «high» está por encima de %1.</translation>
    </message>
    <message>
        <source>“%1” and “%2” count as different classes.</source>
        <translation>«%1» y «%2» cuentan como clases distintas.</translation>
    </message>
    <message>
        <source>This is an archive or a document, not an Excel workbook. Unpack it, or save the table as .xlsx or CSV.</source>
        <translation>Es un archivo comprimido o un documento, no un libro de Excel. Descomprímelo o guarda la tabla como .xlsx o CSV.</translation>
    </message>
    <message>
        <source>There is no sheet “%1”. The sheets are %2.</source>
        <translation>No existe la hoja «%1». Las hojas son %2.</translation>
    </message>
    <message>
        <source>The workbook or archive is damaged, or has a password.</source>
        <translation>El libro o el archivo comprimido está dañado o tiene contraseña.</translation>
    </message>
    <message>
        <source>Unpacked, the workbook is larger than the limit of %1 MB. Save the sheet as CSV.</source>
        <translation>Descomprimido, el libro supera el límite de %1 MB. Guarda la hoja como CSV.</translation>
    </message>
    <message>
        <source>Hand-ins</source>
        <translation>Entregas</translation>
    </message>
    <message>
        <source>Open the hand-in</source>
        <translation>Abrir la entrega</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>Guardar como CSV…</translation>
    </message>
    <message>
        <source>Checked against “%1”. Collected: %2.</source>
        <translation>Corregidas con «%1». Recogidas: %2.</translation>
    </message>
    <message>
        <source>Not collected: %1; see the remarks.</source>
        <translation>Sin recoger: %1; mira las observaciones.</translation>
    </message>
    <message>
        <source>Checking the hand-ins…</source>
        <translation>Corrigiendo las entregas…</translation>
    </message>
    <message>
        <source>Lessons and hand-ins</source>
        <translation>Lecciones y entregas</translation>
    </message>
    <message>
        <source>Choose the hand-ins</source>
        <translation>Elige las entregas</translation>
    </message>
    <message>
        <source>Choose your own lesson, with its answers</source>
        <translation>Elige tu propia lección, con sus respuestas</translation>
    </message>
    <message>
        <source>Back to the editor</source>
        <translation>Volver al editor</translation>
    </message>
    <message>
        <source>Back to the hand-ins</source>
        <translation>Volver a las entregas</translation>
    </message>
    <message>
        <source>At least or at most</source>
        <translation>Al menos o como mucho</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Límite</translation>
    </message>
    <message>
        <source>Remove this goal</source>
        <translation>Quitar esta meta</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>Metas</translation>
    </message>
    <message>
        <source>The app checks them as the student works, and again when you collect. They count only if nothing but the step&apos;s controls was changed.</source>
        <translation>El programa las comprueba mientras el estudiante trabaja, y otra vez al recoger las entregas. Solo cuentan si no se cambió nada más que los controles del paso.</translation>
    </message>
    <message>
        <source>Add a goal</source>
        <translation>Añadir una meta</translation>
    </message>
    <message>
        <source>The points may be changed too</source>
        <translation>También se pueden cambiar los puntos</translation>
    </message>
    <message>
        <source>Ask for a number</source>
        <translation>Pedir un número</translation>
    </message>
    <message>
        <source>Right value</source>
        <translation>Valor correcto</translation>
    </message>
    <message>
        <source>Give or take</source>
        <translation>Margen de error</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Número</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>What is shown</source>
        <translation>Qué se ve</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>Tarea</translation>
    </message>
    <message>
        <source>Set up a scene in the main window, then add it as the first step.</source>
        <translation>Prepara una escena en la ventana principal y añádela como primer paso.</translation>
    </message>
    <message>
        <source>Lesson editor</source>
        <translation>Editor de lecciones</translation>
    </message>
    <message>
        <source>The lesson&apos;s title</source>
        <translation>Título de la lección</translation>
    </message>
    <message>
        <source>Move the step up</source>
        <translation>Subir el paso</translation>
    </message>
    <message>
        <source>Move the step down</source>
        <translation>Bajar el paso</translation>
    </message>
    <message>
        <source>Duplicate the step</source>
        <translation>Duplicar el paso</translation>
    </message>
    <message>
        <source>Delete the step</source>
        <translation>Eliminar el paso</translation>
    </message>
    <message>
        <source>Add the window&apos;s scene</source>
        <translation>Añadir la escena actual</translation>
    </message>
    <message>
        <source>Try in the window</source>
        <translation>Probar en la ventana</translation>
    </message>
    <message>
        <source>Opens the lesson at this step, where you can also change its scene.</source>
        <translation>Abre la lección en este paso, donde también puedes cambiar su escena.</translation>
    </message>
    <message>
        <source>Recapture the scene</source>
        <translation>Recapturar la escena</translation>
    </message>
    <message>
        <source>Gives this step the scene that the main window shows now.</source>
        <translation>Da a este paso la escena que muestra ahora la ventana principal.</translation>
    </message>
    <message>
        <source>Hand out</source>
        <translation>Repartir</translation>
    </message>
    <message>
        <source>New lesson</source>
        <translation>Nueva lección</translation>
    </message>
    <message>
        <source>A lesson can have at most %1 steps.</source>
        <translation>Una lección puede tener como mucho %1 pasos.</translation>
    </message>
    <message>
        <source>The panel beside the plot</source>
        <translation>El panel junto al gráfico</translation>
    </message>
    <message>
        <source>This step is plain text, in which every character stands for itself.</source>
        <translation>Este paso es texto simple, en el que cada carácter se muestra tal cual.</translation>
    </message>
    <message>
        <source>Write mathematics as $\frac{2}{\|w\|}$, and emphasis as *this* or **this**.</source>
        <translation>Escribe las fórmulas como $\frac{2}{\|w\|}$, y el énfasis *así* o **así**.</translation>
    </message>
    <message>
        <source>Allow mathematics and emphasis</source>
        <translation>Permitir fórmulas y énfasis</translation>
    </message>
    <message>
        <source>Offer only these controls</source>
        <translation>Ofrecer solo estos controles</translation>
    </message>
    <message>
        <source>Hide until the answer</source>
        <translation>Ocultar hasta la respuesta</translation>
    </message>
    <message>
        <source>Show under the text</source>
        <translation>Mostrar bajo el texto</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>With the answer</source>
        <translation>Con la respuesta</translation>
    </message>
    <message>
        <source>all points</source>
        <translation>todos los puntos</translation>
    </message>
    <message>
        <source>all classes</source>
        <translation>todas las clases</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Ejemplos</translation>
    </message>
    <message>
        <source>The width of the bell, in the units of training: γ = 1/(2σ²).</source>
        <translation>La anchura de la campana, en las unidades del entrenamiento: γ = 1/(2σ²).</translation>
    </message>
    <message>
        <source>a number above zero</source>
        <translation>un número mayor que cero</translation>
    </message>
    <message>
        <source>This model has no dual solution to make a table of.</source>
        <translation>Este modelo no tiene solución dual con la que hacer una tabla.</translation>
    </message>
    <message>
        <source>This model has no solver&apos;s run to play.</source>
        <translation>Este modelo no tiene pasos del optimizador que reproducir.</translation>
    </message>
    <message>
        <source>Sweeping %1 would change nothing with this model and these points.</source>
        <translation>Barrer %1 no cambiaría nada con este modelo y estos puntos.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>With solutions</source>
        <translation>Con soluciones</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Paso %1</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Respuesta</translation>
    </message>
    <message>
        <source>This model, on these points, has no figure “%1”.</source>
        <translation>Este modelo, con estos puntos, no tiene la figura «%1».</translation>
    </message>
    <message>
        <source>tube, f ± ε</source>
        <translation>tubo, f ± ε</translation>
    </message>
    <message>
        <source>Each with its training %1.</source>
        <translation>Cada uno con su %1 de entrenamiento.</translation>
    </message>
    <message>
        <source>Each with its training %1; choose by cross-validation.</source>
        <translation>Cada uno con su %1 de entrenamiento; elige por validación cruzada.</translation>
    </message>
    <message>
        <source>share of the true class</source>
        <translation>proporción de la clase real</translation>
    </message>
    <message>
        <source>All classes are pooled, each against the rest.</source>
        <translation>Se agregan todas las clases, cada una frente al resto.</translation>
    </message>
    <message>
        <source>Of %1 support vectors, the %2 with the largest α in their class.</source>
        <translation>De %1 vectores de soporte, los %2 con mayor α en su clase.</translation>
    </message>
    <message>
        <source>All %1 support vectors.</source>
        <translation>Los %1 vectores de soporte.</translation>
    </message>
    <message>
        <source>squared</source>
        <translation>cuadrática</translation>
    </message>
    <message>
        <source>ε-insensitive, ξ</source>
        <translation>ε-insensible, ξ</translation>
    </message>
    <message>
        <source>hinge, ξ</source>
        <translation>bisagra, ξ</translation>
    </message>
    <message>
        <source>logistic</source>
        <translation>logística</translation>
    </message>
    <message>
        <source>squared hinge</source>
        <translation>bisagra cuadrática</translation>
    </message>
    <message>
        <source>a class against the rest</source>
        <translation>una clase frente al resto</translation>
    </message>
    <message>
        <source>predicted wrongly</source>
        <translation>mal predicho</translation>
    </message>
    <message>
        <source>%1, trained on %2</source>
        <translation>%1, entrenado con %2</translation>
    </message>
    <message>
        <source>Points fade with their distance from it, and may be predicted otherwise.</source>
        <translation>Los puntos se atenúan con su distancia a él, y pueden predecirse de otro modo.</translation>
    </message>
    <message>
        <source>actual %1</source>
        <translation>%1 real</translation>
    </message>
    <message>
        <source>predicted %1</source>
        <translation>%1 predicho</translation>
    </message>
    <message>
        <source>training point</source>
        <translation>punto de entrenamiento</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>exacto</translation>
    </message>
    <message>
        <source>%1. Test R² = %2.</source>
        <translation>%1. R² de prueba = %2.</translation>
    </message>
    <message>
        <source>%1. Training R² = %2.</source>
        <translation>%1. R² de entrenamiento = %2.</translation>
    </message>
    <message>
        <source>%1, predicted as %2</source>
        <translation>%1, predicho como %2</translation>
    </message>
    <message>
        <source>current</source>
        <translation>actual</translation>
    </message>
    <message>
        <source>pin %1</source>
        <translation>fijado %1</translation>
    </message>
    <message>
        <source>No model can be scored on these points.</source>
        <translation>Ningún modelo se puede puntuar con estos puntos.</translation>
    </message>
    <message>
        <source>cross-validated ± standard deviation</source>
        <translation>validación cruzada ± desviación típica</translation>
    </message>
    <message>
        <source>cross-validated %1, training %2</source>
        <translation>validación cruzada %1, entrenamiento %2</translation>
    </message>
    <message>
        <source>support vectors %1</source>
        <translation>vectores de soporte %1</translation>
    </message>
    <message>
        <source>share of support vectors</source>
        <translation>proporción de vectores de soporte</translation>
    </message>
    <message>
        <source>cross-validated %1</source>
        <translation>%1 de validación cruzada</translation>
    </message>
    <message>
        <source>training %1</source>
        <translation>%1 de entrenamiento</translation>
    </message>
    <message>
        <source>Some kernel values are not finite.</source>
        <translation>Algunos valores del kernel no son finitos.</translation>
    </message>
    <message>
        <source>Every eigenvalue is zero.</source>
        <translation>Todos los autovalores son cero.</translation>
    </message>
    <message>
        <source>rank, largest first</source>
        <translation>orden, de mayor a menor</translation>
    </message>
    <message>
        <source>size of eigenvalue</source>
        <translation>tamaño del autovalor</translation>
    </message>
    <message>
        <source>positive</source>
        <translation>positivo</translation>
    </message>
    <message>
        <source>negative</source>
        <translation>negativo</translation>
    </message>
    <message>
        <source>running sum of the terms</source>
        <translation>suma acumulada de los términos</translation>
    </message>
    <message>
        <source>At the point nearest to the star.</source>
        <translation>En el punto más cercano a la estrella.</translation>
    </message>
    <message>
        <source>At x = %1.</source>
        <translation>En x = %1.</translation>
    </message>
    <message>
        <source>At (%1, %2).</source>
        <translation>En (%1, %2).</translation>
    </message>
    <message>
        <source>coefficient %1, K = %2</source>
        <translation>coeficiente %1, K = %2</translation>
    </message>
    <message>
        <source>weight × standard deviation</source>
        <translation>peso × desviación típica</translation>
    </message>
    <message>
        <source>size of weight × standard deviation</source>
        <translation>tamaño del peso × desviación típica</translation>
    </message>
    <message>
        <source>drop in %1 when shuffled</source>
        <translation>caída de %1 al barajar</translation>
    </message>
    <message>
        <source>The root mean square over %1 boundaries.</source>
        <translation>La media cuadrática de %1 fronteras.</translation>
    </message>
    <message>
        <source>How much f changes when the feature grows by one standard deviation.</source>
        <translation>Cuánto cambia f cuando la variable crece una desviación típica.</translation>
    </message>
    <message>
        <source>Judged on %1 test points.</source>
        <translation>Evaluado con %1 puntos de prueba.</translation>
    </message>
    <message>
        <source>Judged on %1 training points.</source>
        <translation>Evaluado con %1 puntos de entrenamiento.</translation>
    </message>
    <message>
        <source>Features that repeat each other can each seem to matter little.</source>
        <translation>Las variables que se repiten entre sí pueden parecer poco importantes por separado.</translation>
    </message>
    <message>
        <source>speaks for %1</source>
        <translation>a favor de %1</translation>
    </message>
    <message>
        <source>The first %1 of %2.</source>
        <translation>Las primeras %1 de %2.</translation>
    </message>
    <message>
        <source>Your name, so that your teacher knows whose work this is:</source>
        <translation>Tu nombre, para que se sepa de quién es este trabajo:</translation>
    </message>
    <message>
        <source>Students&apos; copy, without answers…</source>
        <translation>Copia para estudiantes, sin respuestas…</translation>
    </message>
    <message>
        <source>%1 (students)</source>
        <translation>%1 (estudiantes)</translation>
    </message>
    <message>
        <source>Questions as a PDF…</source>
        <translation>Preguntas en PDF…</translation>
    </message>
    <message>
        <source>%1 (questions)</source>
        <translation>%1 (preguntas)</translation>
    </message>
    <message>
        <source>Solutions as a PDF…</source>
        <translation>Soluciones en PDF…</translation>
    </message>
    <message>
        <source>%1 (solutions)</source>
        <translation>%1 (soluciones)</translation>
    </message>
    <message>
        <source>Discard in all %1 lessons</source>
        <translation>Descartar en las %1 lecciones</translation>
    </message>
    <message>
        <source>my work</source>
        <translation>mi trabajo</translation>
    </message>
    <message>
        <source>Save your work in the lesson “%1”?</source>
        <translation>¿Guardar tu trabajo en la lección «%1»?</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (copia)</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Guardar una copia…</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>Sobrescribir</translation>
    </message>
    <message>
        <source>%1 has changed on disk since this window read it. Overwriting loses those changes.</source>
        <translation>%1 ha cambiado en el disco desde que esta ventana lo leyó. Al sobrescribirlo se pierden esos cambios.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Recargar</translation>
    </message>
    <message>
        <source>Reloading puts them in place of yours.</source>
        <translation>Al recargarlo, sustituyen a los tuyos.</translation>
    </message>
    <message>
        <source>The Bayes boundary is not drawn in this view.</source>
        <translation>La frontera de Bayes no se dibuja en esta vista.</translation>
    </message>
    <message>
        <source>The Bayes boundary is known for two or more blobs with some spread, and for the Gaussian mixture.</source>
        <translation>La frontera de Bayes se conoce para dos o más nubes con alguna dispersión y para la mezcla gaussiana.</translation>
    </message>
    <message>
        <source>Eigenvalues: %1 positive, %2 zero to within rounding, %3 negative.</source>
        <translation>Autovalores: %1 positivos, %2 nulos salvo redondeo, %3 negativos.</translation>
    </message>
    <message>
        <source>Mercer&apos;s condition fails: K is no inner product in any space.</source>
        <translation>No se cumple la condición de Mercer: K no es un producto escalar en ningún espacio.</translation>
    </message>
    <message>
        <source>Mercer&apos;s condition holds on these %1 points.</source>
        <translation>La condición de Mercer se cumple en estos %1 puntos.</translation>
    </message>
    <message>
        <source>**Primal**</source>
        <translation>**Primal**</translation>
    </message>
    <message>
        <source>**Dual**</source>
        <translation>**Dual**</translation>
    </message>
    <message>
        <source>Each constraint gets a multiplier, which cannot be negative.</source>
        <translation>Cada restricción recibe un multiplicador, que no puede ser negativo.</translation>
    </message>
    <message>
        <source>Put back into $L$, these give the dual.</source>
        <translation>Al sustituir estas condiciones en $L$ se obtiene el dual.</translation>
    </message>
    <message>
        <source>At the optimum, a multiplier is zero unless its constraint is tight.</source>
        <translation>En el óptimo, un multiplicador es cero salvo que su restricción esté activa.</translation>
    </message>
    <message>
        <source>That sorts the points, which are counted in brackets.</source>
        <translation>Eso clasifica los puntos, que se cuentan entre paréntesis.</translation>
    </message>
    <message>
        <source>Only the support vectors add to the sum.</source>
        <translation>Solo los vectores de soporte aportan a la suma.</translation>
    </message>
    <message>
        <source>Vectors</source>
        <translation>Vectores</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Pin this model</source>
        <translation>Fijar este modelo</translation>
    </message>
    <message>
        <source>Drag a slider or a point, and the model follows. Rest the mouse on a point to see why it matters.</source>
        <translation>Arrastra un deslizador o un punto y el modelo lo sigue. Deja el ratón sobre un punto para ver por qué importa.</translation>
    </message>
    <message>
        <source>Drag a slider, and the model follows. Rest the mouse on a point to see why it matters.</source>
        <translation>Arrastra un deslizador y el modelo lo sigue. Deja el ratón sobre un punto para ver por qué importa.</translation>
    </message>
    <message>
        <source>α is not unique: other values give the same model.</source>
        <translation>α no es único: otros valores dan el mismo modelo.</translation>
    </message>
    <message>
        <source>Keeps only the support vectors, and γ at its present number. The model stays as it is.</source>
        <translation>Conserva solo los vectores de soporte, y γ en su valor actual. El modelo queda igual.</translation>
    </message>
    <message>
        <source>Not a number yet</source>
        <translation>Aún no es un número</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Correcto</translation>
    </message>
    <message>
        <source>Not right</source>
        <translation>Incorrecto</translation>
    </message>
    <message>
        <source>Exactly</source>
        <translation>Exacto</translation>
    </message>
    <message>
        <source>To within %1</source>
        <translation>Tolerancia: ±%1</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Tu respuesta</translation>
    </message>
    <message>
        <source>Your number</source>
        <translation>Tu número</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Tu nombre</translation>
    </message>
    <message>
        <source>A number such as 0.4, or a fraction such as 2/5.</source>
        <translation>Un número como 0.4, o una fracción como 2/5.</translation>
    </message>
    <message>
        <source>Save my work</source>
        <translation>Guardar mi trabajo</translation>
    </message>
    <message>
        <source>Saves your answers and scenes from every step in one file, to hand in.</source>
        <translation>Guarda tus respuestas y escenas de todos los pasos en un solo archivo, para entregarlo.</translation>
    </message>
    <message>
        <source>edited</source>
        <translation>modificado</translation>
    </message>
    <message>
        <source>Write your own answer</source>
        <translation>Escribir tu propia respuesta</translation>
    </message>
    <message>
        <source>%1. This model has no such value.</source>
        <translation>%1. Este modelo no tiene ese valor.</translation>
    </message>
    <message>
        <source>%1. Reached, with %2.</source>
        <translation>%1. Conseguido, con %2.</translation>
    </message>
    <message>
        <source>%1. Now %2.</source>
        <translation>%1. Ahora, %2.</translation>
    </message>
    <message>
        <source>The number is %1.</source>
        <translation>El número es %1.</translation>
    </message>
    <message>
        <source>The number is %1, give or take %2.</source>
        <translation>El número es %1, con un margen de %2.</translation>
    </message>
    <message>
        <source>… with α = %1</source>
        <translation>… con α = %1</translation>
    </message>
    <message>
        <source>Copy as LaTeX</source>
        <translation>Copiar como LaTeX</translation>
    </message>
    <message>
        <source>“%1” is not one of this column&apos;s categories.</source>
        <translation>«%1» no es una de las categorías de esta columna.</translation>
    </message>
    <message>
        <source>Ready in %1 ms</source>
        <translation>Listo en %1 ms</translation>
    </message>
    <message>
        <source>Feature held still</source>
        <translation>Variable fija</translation>
    </message>
    <message>
        <source>Moves the slice. Clicking a point moves it through that point.</source>
        <translation>Mueve el corte. Al hacer clic en un punto, el corte pasa por él.</translation>
    </message>
    <message>
        <source>The points changed in the meantime. Try again.</source>
        <translation>Los puntos han cambiado mientras tanto. Inténtalo de nuevo.</translation>
    </message>
    <message>
        <source>Classes kept: %1</source>
        <translation>Clases conservadas: %1</translation>
    </message>
    <message>
        <source>Weights: %1</source>
        <translation>Pesos: %1</translation>
    </message>
    <message>
        <source>Edits keep the split, and new points train. Another share or seed draws it afresh.</source>
        <translation>Al editar se conserva el reparto, y los puntos nuevos entrenan. Otra proporción u otra semilla lo rehace.</translation>
    </message>
    <message>
        <source>Columns…</source>
        <translation>Columnas…</translation>
    </message>
    <message>
        <source>Shows every column with its role, its type and its missing cells.</source>
        <translation>Muestra cada columna con su función, su tipo y las celdas que le faltan.</translation>
    </message>
    <message>
        <source>Use only x and y</source>
        <translation>Solo x e y</translation>
    </message>
    <message>
        <source>Use all %1</source>
        <translation>Usar las %1</translation>
    </message>
    <message>
        <source>Trains on the two columns that are drawn.</source>
        <translation>Entrena con las dos columnas que se dibujan.</translation>
    </message>
    <message>
        <source>Trains on every column but the label, identifiers, dates and free text.</source>
        <translation>Entrena con todas las columnas salvo la etiqueta, los identificadores, las fechas y el texto libre.</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>(ninguna)</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>Ignored</source>
        <translation>Ignorada</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Categoría</translation>
    </message>
    <message>
        <source>Free text</source>
        <translation>Texto libre</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Identifier</source>
        <translation>Identificador</translation>
    </message>
    <message>
        <source>Type any values that stand for “missing” in a column, such as 0 or -999.</source>
        <translation>Escribe los valores que significan «falta» en una columna, como 0 o -999.</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Columna</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Función</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Faltan</translation>
    </message>
    <message>
        <source>Also missing</source>
        <translation>También falta</translation>
    </message>
    <message>
        <source>First values</source>
        <translation>Primeros valores</translation>
    </message>
    <message>
        <source>Columns of %1</source>
        <translation>Columnas de %1</translation>
    </message>
    <message>
        <source>Which column is the label, the one to predict?</source>
        <translation>¿Qué columna es la etiqueta, la que hay que predecir?</translation>
    </message>
    <message>
        <source>The likeliest is chosen below. It could also be %1.</source>
        <translation>Abajo está elegida la más probable. También podría ser %1.</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Hoja</translation>
    </message>
    <message>
        <source>Take it as</source>
        <translation>Tomarla como</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Clases</translation>
    </message>
    <message>
        <source>High and low</source>
        <translation>Alto y bajo</translation>
    </message>
    <message>
        <source>Numbers, for regression</source>
        <translation>Números, para regresión</translation>
    </message>
    <message>
        <source>Predict it by regression</source>
        <translation>Predecirla por regresión</translation>
    </message>
    <message>
        <source>Split it at the median</source>
        <translation>Dividirla por la mediana</translation>
    </message>
    <message>
        <source>Use all the columns</source>
        <translation>Usar todas las columnas</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
    <message>
        <source>A place in this view stands for many points, so none can be drawn or moved here. They can still be selected, relabelled, weighed and deleted.</source>
        <translation>Un lugar de esta vista representa muchos puntos, así que aquí no se pueden dibujar ni mover. Sí se pueden seleccionar, reetiquetar, ponderar y borrar.</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manual</translation>
    </message>
    <message>
        <source>Scores against the pins, as CSV…</source>
        <translation>Puntuaciones frente a los fijados, como CSV…</translation>
    </message>
    <message>
        <source>Scores against the pins, as LaTeX…</source>
        <translation>Puntuaciones frente a los fijados, como LaTeX…</translation>
    </message>
    <message>
        <source>How far f(x) falls short. In classification it is the hinge loss, max(0, 1 − y·f(x)): positive inside the margin, and at least 1 for a misclassified point.</source>
        <translation>Cuánto le falta a f(x). En clasificación es la pérdida bisagra, max(0, 1 − y·f(x)): positiva dentro del margen y al menos 1 en un punto mal clasificado.</translation>
    </message>
    <message>
        <source>A point&apos;s weight in f: 0 if it has room to spare, C if it has slack, and anything between if it lies exactly on the margin.</source>
        <translation>El peso de un punto en f: 0 si le sobra sitio, C si tiene holgura y cualquier valor intermedio si está justo sobre el margen.</translation>
    </message>
    <message>
        <source>A point with α &gt; 0. Only these points appear in f.</source>
        <translation>Un punto con α &gt; 0. Solo estos puntos aparecen en f.</translation>
    </message>
    <message>
        <source>In regression, half the height of the tube around f within which errors cost nothing.</source>
        <translation>En regresión, la mitad de la altura del tubo en torno a f dentro del cual los errores no cuestan nada.</translation>
    </message>
    <message>
        <source>At most this share of the points has slack, and at least this share are support vectors.</source>
        <translation>Como mucho esta proporción de los puntos tiene holgura, y al menos esta proporción son vectores de soporte.</translation>
    </message>
    <message>
        <source>Mercer&apos;s condition</source>
        <translation>Condición de Mercer</translation>
    </message>
    <message>
        <source>No kernel matrix has a negative eigenvalue. Only then is K an inner product.</source>
        <translation>Ninguna matriz del kernel tiene un autovalor negativo. Solo entonces es K un producto escalar.</translation>
    </message>
    <message>
        <source>M. Forina and others, from scikit-learn (BSD-3-Clause).</source>
        <translation>M. Forina y otros, tomado de scikit-learn (BSD-3-Clause).</translation>
    </message>
    <message>
        <source>W. Wolberg, W. Street and O. Mangasarian, from scikit-learn (BSD-3-Clause).</source>
        <translation>W. Wolberg, W. Street y O. Mangasarian, tomado de scikit-learn (BSD-3-Clause).</translation>
    </message>
    <message>
        <source>E. Alpaydin and C. Kaynak, from scikit-learn (BSD-3-Clause).</source>
        <translation>E. Alpaydin y C. Kaynak, tomado de scikit-learn (BSD-3-Clause).</translation>
    </message>
    <message>
        <source>B. Efron, T. Hastie, I. Johnstone and R. Tibshirani, from scikit-learn (BSD-3-Clause).</source>
        <translation>B. Efron, T. Hastie, I. Johnstone y R. Tibshirani, tomado de scikit-learn (BSD-3-Clause).</translation>
    </message>
    <message>
        <source>Opened from files</source>
        <translation>Abiertas desde archivos</translation>
    </message>
    <message>
        <source>This lesson</source>
        <translation>Esta lección</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lecciones</translation>
    </message>
    <message>
        <source>List the lessons</source>
        <translation>Ver la lista de lecciones</translation>
    </message>
    <message>
        <source>Start the lesson afresh</source>
        <translation>Empezar la lección de cero</translation>
    </message>
    <message>
        <source>Save this scene as a project…</source>
        <translation>Guardar esta escena como proyecto…</translation>
    </message>
    <message>
        <source>Lesson editor…</source>
        <translation>Editor de lecciones…</translation>
    </message>
    <message>
        <source>Edit the open lesson…</source>
        <translation>Editar la lección abierta…</translation>
    </message>
    <message>
        <source>Collect hand-ins…</source>
        <translation>Recoger entregas…</translation>
    </message>
    <message>
        <source>F5 stops presenting. F3 lists the lessons. F2 shows all controls. F1 lists the keys.</source>
        <translation>F5: salir. F3: lecciones. F2: todos los controles. F1: teclas.</translation>
    </message>
    <message>
        <source>walkthrough.md</source>
        <translation>inicio-rapido.md</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Índice</translation>
    </message>
    <message>
        <source>Click to add points. For another class press 2, 3, …, or choose it in the toolbar.</source>
        <translation>Haz clic para añadir puntos. Para otra clase pulsa 2, 3, … o elígela en la barra.</translation>
    </message>
    <message>
        <source>New here? Take the first lesson</source>
        <translation>¿Primera vez? Empieza por la primera lección</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Texto más grande</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>Texto más pequeño</translation>
    </message>
    <message>
        <source>Stop presenting</source>
        <translation>Dejar de presentar</translation>
    </message>
    <message>
        <source>The background at %1</source>
        <translation>El fondo en %1</translation>
    </message>
    <message>
        <source>The kernel&apos;s formula is not finite, or is too large, for some of these points. Remember that dot can be negative, and that dist and l1 are 0 between a point and itself.</source>
        <translation>La fórmula del kernel no es finita, o es demasiado grande, en algunos de estos puntos. Recuerda que dot puede ser negativo, y que dist y l1 valen 0 entre un punto y él mismo.</translation>
    </message>
    <message>
        <source>A file of points to predict.</source>
        <translation>Un archivo con los puntos que se quieren predecir.</translation>
    </message>
    <message>
        <source>A regression needs a label of numbers. Choose another Label first, or other data.</source>
        <translation>Una regresión necesita una etiqueta numérica. Elige antes otra etiqueta, u otros datos.</translation>
    </message>
    <message>
        <source>with slack (≤ ν)</source>
        <translation>con holgura (≤ ν)</translation>
    </message>
    <message>
        <source>support vectors (≥ ν)</source>
        <translation>vectores de soporte (≥ ν)</translation>
    </message>
    <message>
        <source>Best on this grid, with %1 folds: %2 at %3.</source>
        <translation>Lo mejor de esta rejilla, con %1 pliegues: %2 en %3.</translation>
    </message>
    <message>
        <source>The horizontal axis is f(x), from all %1 features.</source>
        <translation>El eje horizontal es f(x), a partir de las %1 variables.</translation>
    </message>
    <message>
        <source>The score is still rising at the grid&apos;s edge.</source>
        <translation>La puntuación sigue subiendo en el borde de la rejilla.</translation>
    </message>
    <message>
        <source>Look beyond the edge</source>
        <translation>Mirar más allá del borde</translation>
    </message>
    <message>
        <source>%1 Until you undo that change, no goal counts.</source>
        <translation>%1 Hasta que deshagas ese cambio, ningún objetivo cuenta.</translation>
    </message>
    <message>
        <source>predicted wrongly by the whole model</source>
        <translation>mal predicho por el modelo completo</translation>
    </message>
    <message>
        <source>These points have no classes. Choose a column as their label, or a model that needs none.</source>
        <translation>Estos puntos no tienen clases. Elige una columna como etiqueta, o un modelo que no la necesite.</translation>
    </message>
</context>
</TS>
