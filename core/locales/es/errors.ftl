## Names and notation

unknown-game = No hay ningún juego llamado «{ $text }». Los juegos son { $known }.
unknown-rule = { $game } no tiene ninguna regla opcional llamada «{ $text }». La suya es { $known }.
no-house-rules = { $game } no tiene reglas opcionales, así que «{ $text }» no se aplica.
timer-too-long = Un turno puede durar como máximo { $seconds } segundos.
no-such-point = Este tablero no tiene ningún punto llamado «{ $text }».
not-a-move = «{ $text }» no es una jugada. Escribe un punto, como b2, o un movimiento, como a1-a3.
bad-move = La jugada { $number } ({ $text }) no se puede hacer. { $cause }

## Positions

position-needs-side = Una posición se escribe con sus puntos, un espacio y b o w para el bando que juega, como en «{ $example }».
position-character = Una posición se escribe con b, w y el signo de punto, no con «{ $text }».
position-length = La posición tiene { $found } { $found ->
    [1] punto
   *[other] puntos
}, pero este tablero tiene { $points }.
position-impossible = La posición es imposible. { $cause }
position-fits-no-board = La posición tiene { $found } { $found ->
    [1] punto
   *[other] puntos
}, y aquí ningún tablero tiene esa cantidad.
too-many-stones = { $side-pronoun ->
    [les] { $side-subject } tienen
   *[le] { $side-subject } tiene
} { $found } fichas en el tablero, pero en este juego solo hay { $stones } por bando.
too-few-stones = { $side-pronoun ->
    [les] { $side-subject } necesitan sus { $stones } fichas en el tablero, y tienen
   *[le] { $side-subject } necesita sus { $stones } fichas en el tablero, y tiene
} { $found }.
both-have-lines = Los dos bandos tienen tres en línea, pero la partida termina en cuanto uno lo logra.
mover-has-line = { $side-pronoun ->
    [les] { $side-subject } ya tienen
   *[le] { $side-subject } ya tiene
} tres en línea, así que no puede ser su turno.
position-needs-hands = En este juego, la posición termina con el número de { $piece-plural } que tienen en mano { $black-inside } y { $white-inside }, como en «{ $example }».
too-many-with-hand = { $piece-id ->
    [stone] { $side-subject } tienen { $found } fichas, contando las de la mano, pero empiezan
   *[other] Hay { $found } { $piece-plural }, contando los de la mano, pero el juego empieza
} con solo { $stones }.
too-few-with-hand = No se puede capturar { $side-to }, así que debe haber { $stones } en el tablero o en mano, y hay { $found }.
already-lost = { $side-id ->
    [leopards] Hay tan pocos leopardos
    [tiger] { $side-subject } tiene tan pocas fichas
   *[other] { $side-subject } tienen tan pocas fichas
} que la partida habría terminado antes.

## Game records

record-too-big = El registro ocupa más de 1 MB, demasiado para ser una partida.
record-too-long = El registro tiene más de 10 000 jugadas, más de las que caben en una partida.
record-not-unicode = El registro no es texto UTF-8 ni UTF-16. Guárdalo como UTF-8 y vuelve a intentarlo.
record-not-found = El texto no tiene jugadas ni una posición que abrir. Una partida se escribe como «Pebbles: achi 1. b2 2. a1», y una posición, como «....b.w.. b».
nothing-to-open = Aquí no hay nada que abrir. Pega el mensaje entero de un amigo con su enlace, una partida como «Pebbles: achi 1. b2 2. a1» o una posición como «....b.w.. b».
record-empty = El registro no tiene jugadas.
record-names-no-game = El registro no dice de qué juego es. Pon una línea como «Pebbles: achi» encima de las jugadas.
record-other-game = El registro es una partida de { $game }, que no es el juego o la regla opcional que se pidió.
record-several-games = El texto contiene { $count } partidas distintas. Deja solo la que quieras repasar.
record-missing-move = Falta la jugada { $number }: la siguiente ({ $text }) lleva el número { $found }.
record-misnumbered = La jugada { $number } ({ $text }) lleva el número { $found }. Corrige el número o, si no se jugó, ponla entre paréntesis.
record-wrong-side = La jugada { $number } ({ $text }) se atribuye { $side-to }, pero le toca al otro bando. Puede que falte una jugada.
record-unclear = La jugada { $number } ({ $text }) podría ser una jugada o un comentario. Pon los comentarios entre paréntesis o quítalos.
record-broken-off = La lista se corta en «{ $word }», así que la jugada { $number } ({ $text }) podría ser una jugada o un comentario. Pon los comentarios entre paréntesis o quítalos.
record-unclear-ending = «{ $text }» podría ser el resultado o un comentario. Ponlo justo tras la última jugada y termina ahí la línea, o quítalo.
record-stray-rule = La regla opcional «{ $text }» aparece encima de las jugadas. Ponla justo tras el nombre del juego o quítala.
record-false-ending = El registro acaba con «{ $text }», pero la jugada { $number } ya había terminado la partida con otro resultado.

## Saves

save-in-use = Pebbles ya está abierto en otro lugar con los mismos datos, así que los cambios que hagas aquí no se pueden guardar.
save-unwritable = Pebbles no puede guardar ({ $cause }). Puedes seguir jugando, pero los cambios no se están guardando.
save-unreadable = Pebbles no puede leer sus datos guardados ({ $cause }) y los dejó intactos. Puedes seguir jugando, pero no se guardará nada.
save-newer = Los datos guardados tienen el formato de una versión más nueva de Pebbles y siguen intactos. Hasta que actualices, no se guardará nada.
save-missing = Faltaban los datos guardados, así que se abrieron los últimos en buen estado.
save-damaged-restored = Los datos guardados estaban dañados, así que se abrieron los últimos en buen estado. Los dañados se conservan en { $files }.
save-damaged-fresh = Los datos guardados estaban dañados, así que Pebbles empezó de cero. Los dañados se conservan en { $files }.
backup-damaged = La copia de seguridad estaba dañada, pero los datos guardados están bien. Los dañados se conservan en { $files }.
log-damaged = No se pudieron leer algunas de tus partidas terminadas, porque su archivo falta o está dañado. Restaura una copia de seguridad para recuperarlas.
nothing-erased = No se borró nada, porque Pebbles no puede cambiar sus datos guardados.

## Links

bad-link = Este enlace no se abre
bad-link-advice = Puede que se haya cortado o cambiado por el camino. Pídelo otra vez.
go-home = Ir al inicio
no-such-screen = Pebbles no tiene ninguna pantalla llamada «{ $text }».
no-such-date = «{ $text }» no es una fecha. Escríbela así: 2027-01-31.
day-to-come = El reto del { $date } aún no ha salido.

## Messages from friends

nothing-changed = No ha cambiado nada.
letter-damaged = El mensaje está incompleto
    .detail = Se cortó o cambió por el camino. Cópialo entero o pide a tu amigo que toque «Reenviar».
letter-newer = Hay que actualizar Pebbles
    .detail = Este mensaje viene de una versión más nueva. Actualiza Pebbles y vuelve a abrirlo.
letter-own = Este mensaje es tuyo
    .detail = Es para que lo abra tu amigo, y su respuesta traerá otro enlace. Aquí la partida ya está al día con este mensaje.
not-your-own = ¿Te lo envió tu amigo? Entonces este dispositivo te dio su bando.
letter-repeated = Ya tienes este mensaje
    .detail = Ya lo abriste antes, y su jugada está en el tablero.
letter-old = Este mensaje es antiguo
    .detail = La partida ha avanzado desde que se envió.
letter-differs = Las jugadas no coinciden
    .detail = Esta partida se jugó de dos formas, y vale la de aquí. Ábrela y toca «Reenviar», o haz tu jugada si es tu turno. Así tu amigo podrá pasarse a ella.
fork-explained = Esta partida se jugó de dos formas, quizá en dos dispositivos. Para seguir juntos, hay que quedarse con la de este mensaje.
fork-at = La jugada { $number } es { $theirs } en el mensaje y { $mine } aquí.
take-fork = Usar las del mensaje
in-the-message = En el mensaje
on-this-device = En este dispositivo
letter-over = Esta partida ya terminó
    .detail = El mensaje es de una partida que ya acabó.
    .held = Si tu amigo no lo sabe, abre la partida y toca «Reenviar».
bad-site = «{ $text }» no es una dirección web, o contiene un #.

## Backups

file-too-big = Este archivo ocupa más de 32 MB, demasiado para ser una copia de seguridad de Pebbles.
file-foreign = Este archivo no es una copia de seguridad de Pebbles.
file-damaged = Esta copia está dañada: se cortó o cambió después de guardarse.
file-newer = Esta copia viene de una versión más nueva de Pebbles. Actualiza Pebbles y luego restáurala.
file-lacks-log = Esto es un save.json, que solo contiene los últimos resultados. Los demás están en el log.json que lo acompaña: restáuralo también.
nothing-restored = No se restauró nada.
no-earlier-copy = La copia de antes de restaurar no está en este dispositivo.
file-failed = No se pudo guardar o leer el archivo.

## The words that people type in a record, in each spelling

typed-black = negras, las negras
typed-white = blancas, las blancas
typed-draw = empate, tablas
typed-resigns = abandonan, se rinden
