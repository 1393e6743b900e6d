; The 1541's registers, and the coding of its disks.

BUS             = $1800 ; a set bit is a line pulled low
BUS_DATA_IN     = $01
BUS_DATA_OUT    = $02
BUS_CLOCK_IN    = $04
BUS_CLOCK_OUT   = $08
BUS_ACKNOWLEDGE = $10 ; unless this equals BUS_ATN_IN, the hardware pulls DATA low
BUS_ATN_IN      = $80

MECHANISM = $1c00
STEPPER   = $03 ; counts up for each half track inwards
MOTOR     = $04
LIGHT     = $08
WRITABLE  = $10 ; the sensor, which a disk also passes on its way in or out
ZONE_STEP = $20 ; two bits for the bit rate
NO_SYNC   = $80

HEAD           = $1c01
HEAD_DIRECTION = $1c03
HEAD_CONTROL   = $1c0c
HEAD_READS     = $ee ; with either, each byte sets the CPU's overflow flag
HEAD_WRITES    = $ce

DOS_RESET_VECTOR = $fffc

; A block's first byte, and how that begins on the disk, where four bits take five (GCR).
HEADER_BLOCK = $08
DATA_BLOCK   = $07
HEADER_MARK  = $52
DATA_MARK    = $55

; Waits until the head has read or written a byte.
.macro await_byte
    bvc *
    clv
.endmacro
