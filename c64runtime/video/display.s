; How the main thread starts, pauses and stops the interrupts, and hides the view.

.include "engine.inc"
.include "story.inc"
.include "video.inc"

.import interrupt, next_handler, keep_sound, video_running, shown_control_y, shown_enable

.code

; Starts the interrupts, unless they are running. The view must be hidden.
; Changes: A.
.proc start_video
    lda video_running
    bne done
    sei
    inc video_running
interrupts:
    copy_word IRQ_VECTOR, #interrupt
    copy_word next_handler, #keep_sound
    lda #RASTER_HIGH
    sta VIC_CONTROL_Y
    lda #<FRAME_LINE
    sta VIC_RASTER
    lda #1
    sta VIC_IRQ_STATUS
    sta VIC_IRQ_ENABLE
    cli
done:
    rts
.endproc

; Gets ready to load: as stop_video, but the sound goes on if the loader allows that.
; Changes: A.
.proc pause_video
    lda video_running
    beq hide_view
    jsr turn_screen_off
    bit loader_is_gentle
    bmi start_video::interrupts
    falls_into stop_video
.endproc

; Hides the view, turns the screen off, and stops the interrupts and the sound.
; Changes: A.
.proc stop_video
    jsr turn_screen_off
    sta VIC_IRQ_ENABLE
    sta SID_VOLUME
    rts
.endproc

; Out: A is 0, and interrupts are disabled.
.proc turn_screen_off
    jsr hide_view
    lda video_running
    beq done
:   bit VIC_CONTROL_Y ; until below the panel
    bpl :-
    sei
    lda #0
    sta video_running
    sta VIC_CONTROL_Y
done:
    sei
    rts
.endproc

; Waits until the last of the frames that are ready is on display.
; Changes: A.
.proc await_shown
    lda frames_ready
    cmp frames_shown
    bne await_shown
    rts
.endproc

; Leaves the last of the frames that are ready standing, so that the map is free. A view that is faded out is hidden.
; Changes: A.
.proc hold_view
    lda blackout
    bne hide_view
    jsr await_shown
    lda #1
    sta view_hidden
    rts
.endproc

; Hides the view above the panel, once the frames that are ready have been shown. The next tick shows it again.
; Changes: A.
.proc hide_view
    jsr await_shown
    .assert BLACK_MODE & $40, error, "BIT puts that in V"
    bit shown_control_y
    bvs done
    lda #BLACK_MODE | DISPLAY_ON | PANEL_SCROLL
    sta view_hidden
    sta shown_control_y
    lda #EMPTY_LIST
    sta shown_list
    lda #0
    sta shown_enable
    lda video_running
    beq done
    lda frames_begun
:   cmp frames_begun
    beq :-
done:
    rts
.endproc
