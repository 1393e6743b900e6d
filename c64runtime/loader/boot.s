; The part of booting that every medium shares. It needs nothing from the Kernal.

.include "medium.inc"

.import __START_LOAD__, __START_RUN__, __ENTRIES_LOAD__, __ENTRIES_RUN__

KERNAL_NMI_VECTOR = $0318
SCREEN_OFF        = $0b
CPU_PORT_OUTPUTS  = $2f

.segment "BOOT"

; See medium.inc.
.proc install
    .assert __START_RUN__ = LOAD_BUFFER, lderror, "START must run in LOAD_BUFFER"
    .assert __ENTRIES_RUN__ = LOADER_START, lderror, "The loader must run at LOADER_START"
    lda #SCREEN_OFF
    sta VIC_CONTROL_Y
    ldx #0
    stx VIC_BORDER
copy:
    lda __START_LOAD__,x
    sta LOAD_BUFFER,x
    .repeat (::ENGINE_START - ::LOADER_START) / 256, page
        lda __ENTRIES_LOAD__ + page * 256,x
        sta LOADER_START + page * 256,x
    .endrepeat
    inx
    bne copy
    rts
.endproc

.segment "START"

; See medium.inc.
.proc start_engine
    ldx #$ff
    txs
    stx CIA1_PORT_A ; no keyboard column is selected
    stx CIA1_DIRECTION_A
    inx
    stx CIA1_DIRECTION_B
    stx VIC_IRQ_ENABLE
    stx VIC_SPRITE_ENABLE
    stx SID_VOLUME
    lda #CIA_ALL_IRQS_OFF
    sta CIA1_IRQ
    sta CIA2_IRQ
    bit CIA1_IRQ
    bit CIA2_IRQ
    lda #%00000111 ; the VIC's first bank, and the serial bus released
    sta CIA2_PORT_A
    lda #%00111111
    sta CIA2_DIRECTION_A

    lda #<ignore_nmi ; the RESTORE key, with and without the Kernal banked in
    sta KERNAL_NMI_VECTOR
    sta NMI_VECTOR
    lda #>ignore_nmi
    sta KERNAL_NMI_VECTOR + 1
    sta NMI_VECTOR + 1
    lda #BANK_IO
    sta CPU_PORT
    lda #CPU_PORT_OUTPUTS
    sta CPU_PORT_DIRECTION

    copy_word load_to, #ENGINE_START
    lda #>(ENGINE_START - 1) ; loading overwrites this code, so it returns straight into the engine
    pha
    lda #<(ENGINE_START - 1)
    pha
    lda #ENGINE_FILE
    jmp loader_load
.endproc

.code

; A RESTORE key does nothing.
.proc ignore_nmi
    rti
.endproc
