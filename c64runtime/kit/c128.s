; Runs a C128 at 2 MHz from the frame's interrupt until just above the view. The VIC shows nothing at that speed.

.include "kit.inc"

budget_title "Kit: C128"
.import return
.export c128_found

VIC_SPEED   = $d030 ; bit 0; a C64 reads $ff there
SLOW_LINE   = 43
FIRST_FETCH = 48 ; the earliest bad line

section variables
c128_found: .res 1 ; 1 or 0
fast:       .res 1

section code

; An REU's transfers are not safe at 2 MHz, and it saves more.
hook_call begin_game, init_panel, find_c128, begin_on
.proc find_c128
  with reu
    .import reu_found
    lda reu_found
    bne done
  end_with
    lda VIC_SPEED
    lsr
    bcs done
    inc c128_found
done:
    jmp begin_on
.endproc

hook set_view_sprites, speed_up, sprites_on
; At a frame's start.
.proc speed_up
    lda c128_found
    sta fast
    beq :+
    sta VIC_SPEED
:   jmp sprites_on
.endproc

; An interrupt on SLOW_LINE goes to the multiplexer's waiting step, and so comes back here.
hook await_line, await_slow_line, await_on
.proc await_slow_line
    ldy fast
    jeq await_on
    cmp #FIRST_FETCH
    bcc now
    ldy VIC_RASTER
    cpy #SLOW_LINE - 1
    bcs now
    lda #SLOW_LINE
    sta VIC_RASTER
    jmp return
now:
    ldy #0
    sty fast
    sty VIC_SPEED
    jmp await_on
.endproc

; The disk loader's timing is for 1 MHz. turn_screen_off gives 0.
hook turn_screen_off, slow_for_loading, off_on
.proc slow_for_loading
    jsr off_on
    lsr fast
    bcc :+
    sta VIC_SPEED
:   rts
.endproc
